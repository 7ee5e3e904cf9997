export type Values = Record<string, unknown>;

/** One resource of a generated plan, from which both of its forms are written. */
export interface Change {
  module?: string;
  type: string;
  name: string;
  index?: number;
  provider: string;
  action: 'no-op' | 'create' | 'update' | 'replace' | 'delete';
  before: Values | null;
  after: Values | null;
  /** Attributes known only after the apply. */
  unknown: string[];
  /** The attribute that forces a replacement. */
  forcedBy?: string;
}

export function addressOf({ module, type, name, index }: Change): string {
  return `${module ? `${module}.` : ''}${type}.${name}${index === undefined ? '' : `[${index}]`}`;
}

export function without(values: Values, names: string[]): Values {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));
}
