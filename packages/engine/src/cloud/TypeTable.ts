import { present } from '../support/collections';
import { aws } from './aws';
import { azure } from './azure';
import { type CloudType, isDatabaseType } from './CloudType';
import { gcp } from './gcp';
import { other } from './other';

export const builtInTypes: CloudType[] = [...aws, ...gcp, ...azure, ...other];

/** A database type that an operator adds to the table. */
export interface CustomDatabaseType {
  /** The Terraform type or Pulumi token. */
  type: string;
  label?: string;
  /** The attribute that names it. Defaults to `name`. */
  nameAttribute?: string;
  /** An attribute that makes a deletion fail while it is true. */
  protectionAttribute?: string;
}

const COMMON = ['id', 'arn', 'deletion_policy'];
const COMMON_TO_DATABASES = [
  'engine',
  'engine_version_actual',
  'status',
  'region',
  'project',
  'resource_group_name',
  'latest_restorable_time',
  'apply_immediately',
  'allow_major_version_upgrade',
  'blue_green_update.enabled',
  'create_mode',
  'replication_role',
  'source_server_id',
];

function listAttributes(type: CloudType): string[] {
  if (!isDatabaseType(type)) return [...COMMON, type.name, ...(type.attributes ?? [])];
  return present([
    ...COMMON,
    ...COMMON_TO_DATABASES,
    type.name,
    type.version,
    type.parent,
    ...(type.guards ?? []),
    type.finalSnapshot?.name,
    type.finalSnapshot?.skip,
    ...(type.keptBackups ?? []).map(kept => kept.field),
    type.backupDays,
    type.backupSwitch,
    type.replicaOf,
    type.key,
    type.restoreFrom,
    type.parameterGroup,
    ...(type.restarts ?? []),
    type.storage,
    ...(type.redundancy ?? []),
  ]);
}

const attributeLists = new WeakMap<CloudType, string[]>();

/** The allow-list of a type: every attribute that its row names. */
export function attributesOf(type: CloudType): string[] {
  let attributes = attributeLists.get(type);
  if (!attributes) {
    attributes = [...new Set(listAttributes(type))];
    attributeLists.set(type, attributes);
  }
  return attributes;
}

/** Pulumi's tree prints `aws:rds/instance:Instance` as `aws:rds:Instance`. */
export function shortToken(token: string): string {
  const [provider, module, name] = token.split(':');
  const suffix = `/${name?.charAt(0).toLowerCase()}${name?.slice(1)}`;
  return module?.endsWith(suffix)
    ? `${provider}:${module.slice(0, -suffix.length)}:${name}`
    : token;
}

/** The resource types that we have facts on, by any of their names. */
export class TypeTable {
  static readonly builtIn = new TypeTable([]);

  static with(custom: CustomDatabaseType[] = []): TypeTable {
    return custom.length ? new TypeTable(custom) : TypeTable.builtIn;
  }

  private readonly byName = new Map<string, CloudType>();

  private constructor(custom: CustomDatabaseType[]) {
    const added = custom.map(({ type, label, nameAttribute, protectionAttribute }): CloudType => ({
      type,
      role: 'database',
      label: label ?? type,
      name: nameAttribute ?? 'name',
      guards: present([protectionAttribute]),
    }));
    // Built-in rows come last and win, as they know more.
    for (const type of [...added, ...builtInTypes]) {
      for (const name of [type.type, ...(type.aliases ?? [])]) {
        this.byName.set(name, type).set(shortToken(name), type);
      }
    }
  }

  get(name: string): CloudType | undefined {
    return this.byName.get(name);
  }
}
