import { present } from '../support/collections';
import type { CloudType } from './CloudType';
import { textOf, type Values } from './values';

// A handle names something that a database or a copy depends on, spelled the same way by the
// resource that provides it and by those that use it.

export function lastSegment(path: string): string {
  return path.split(/[/:]/).at(-1) ?? path;
}

/** The key at an ARN, a key id, a Google resource name or a Key Vault URL, and its vault. */
export function keyHandles(reference: string | undefined): string[] {
  if (!reference) return [];
  const vault = /^https:\/\/([^./]+)\.[^/]+\/keys\/([^/]+)/.exec(reference);
  if (vault) return [`key:${vault[1]}/${vault[2]}`, `key:vault:${vault[1]}`];
  return [`key:${reference.startsWith('arn:') ? lastSegment(reference) : reference}`];
}

/** The bucket of an `s3://` or `gs://` path, or the account and container of an Azure URL. */
export function bucketHandles(path: string | undefined): string[] {
  const [, scheme, host, folder] = /^(\w+):\/\/([^/]+)\/?([^/]*)/.exec(path ?? '') ?? [];
  if (!host) return [];
  if (!scheme.startsWith('http')) return [`bucket:${host}`];
  const account = host.split('.')[0];
  return [`bucket:${account}`, `bucket:${account}/${folder}`];
}

export function scopeHandles(values: Values): string[] {
  const id = textOf(values, 'id') ?? '';
  const group = textOf(values, 'resource_group_name') ?? /\/resourceGroups\/([^/]+)/i.exec(id)?.[1];
  return present([group, textOf(values, 'project')]).map(name => `scope:${name.toLowerCase()}`);
}

/** What goes when a resource of this type is deleted. Empty where the plan hides its name. */
export function providedHandles(type: CloudType, values: Values): string[] {
  const name = textOf(values, type.name);
  const id = textOf(values, 'id');
  const known = name ?? (id && lastSegment(id));
  if (!known) return [];
  switch (type.role) {
    case 'key':
      return type.type === 'azurerm_key_vault'
        ? [`key:vault:${known}`]
        : keyHandles(textOf(values, 'arn', 'id', type.name)).slice(0, 1);
    case 'bucket': {
      const account = textOf(values, 'storage_account_name', 'storage_account_id');
      return [account ? `bucket:${lastSegment(account)}/${known}` : `bucket:${known}`];
    }
    case 'scope':
      return [`scope:${known.toLowerCase()}`];
    case 'parameters':
      return [`parameters:${known}`];
    default:
      return [];
  }
}
