import { parseEntityRef, stringifyEntityRef } from '@backstage/catalog-model';

/** The full, lower-case form of a ref; nothing if it is not one. */
export function normalizeRef(ref: string, defaultKind = 'component'): string | undefined {
  if (!/^(?:[\w-]+:)?(?:[\w.-]+\/)?[\w.@+-]+$/.test(ref)) return undefined;
  return stringifyEntityRef(parseEntityRef(ref, { defaultKind, defaultNamespace: 'default' }));
}
