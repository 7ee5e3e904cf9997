import { namesUnder } from '../cloud/hazards';
import { lastSegment } from '../cloud/references';
import type { Copy } from '../model/Assessment';
import type { Aftermath, DatabaseType, Hazard, RelatedType } from '../model/CloudType';
import { holderHandle } from '../model/handles';

// What the vendors' tables share.

/** Spells `gcp:redis:Instance` in full, as a provider that is built on Terraform's does. */
export function bridged(token: string): string {
  const [provider, module, name] = token.split(':');
  return `${provider}:${module}/${name[0].toLowerCase()}${name.slice(1)}:${name}`;
}

/** A database row. `token` is the short token of a bridged provider. */
export function store(
  type: string,
  token: string | undefined,
  label: string,
  rest: Partial<DatabaseType> = {},
): DatabaseType {
  return {
    type,
    aliases: token ? [bridged(token)] : [],
    role: 'database',
    label,
    name: 'name',
    isRecent: true,
    ...rest,
  };
}

export function related(
  role: RelatedType['role'],
  [type, ...aliases]: string[],
  label: string,
  rest: Partial<RelatedType> = {},
): RelatedType {
  return { type, aliases, role, label, name: 'name', isRecent: true, ...rest };
}

/** For a platform that promises no copy. */
export function leavesNothing(loss: string): DatabaseType['aftermath'] {
  return () => ({ loss });
}

export function undelete(what: string, keptDays?: number, ...needs: string[]): Copy {
  return { kind: 'undelete', what, keptDays, needs };
}

/** A copy that needs the server or the like that `parent` names. */
export function undeleteWithin(
  kind: string,
  parent: string | undefined,
  what: string,
  keptDays?: number,
): Aftermath {
  return parent
    ? { copies: [undelete(what, keptDays, holderHandle(kind, lastSegment(parent)))] }
    : {
        doubt: `It can be restored from ${what}, if its ${kind} stays; this input does not show which that is.`,
      };
}

/** A setting under which the platform deletes data as it ages. */
export function expiry(field: string): Hazard {
  return {
    fields: [field],
    items: value => (value === true || Number(value) > 0 ? [String(value)] : []),
    when: 'gains',
    drops: 'copy',
    does: 'sets data to expire in',
    survives: 'What is past the new limit is deleted in the background.',
  };
}

export function droppedColumns(fields: string[], survives: string): Hazard {
  return {
    fields,
    items: namesUnder('name'),
    when: 'loses',
    drops: 'some-data',
    does: 'drops a column of',
    survives,
  };
}
