import type { Entity } from '@backstage/catalog-model';

type Fields = Record<string, unknown>;

export function entity(
  ref: string,
  annotations: Record<string, string> = {},
  relations: Record<string, string[]> = {},
): Entity {
  const [kind, name] = ref.split(':');
  return {
    apiVersion: 'backstage.io/v1alpha1',
    kind,
    metadata: { name, namespace: 'default', annotations },
    relations: Object.entries(relations).flatMap(([type, refs]) =>
      refs.map(target => ({ type, targetRef: target.replace(':', ':default/') })),
    ),
  };
}

/** A component that owns what is labelled with its name. */
export function service(name: string, owner = 'shop'): Entity {
  return entity(
    `Component:${name}`,
    { 'backstage.io/kubernetes-id': name },
    { ownedBy: [`group:${owner}`] },
  );
}

export const storageClass = {
  apiVersion: 'storage.k8s.io/v1',
  kind: 'StorageClass',
  metadata: { name: 'block' },
  reclaimPolicy: 'Delete',
};

/** A healthy Cluster `NAME-pg` in namespace `NAME`, without backups. */
export function cnpg(name: string, metadata: Fields = {}): Fields {
  return {
    apiVersion: 'postgresql.cnpg.io/v1',
    kind: 'Cluster',
    metadata: {
      name: `${name}-pg`,
      namespace: name,
      labels: { 'backstage.io/kubernetes-id': name },
      ...metadata,
    },
    spec: { instances: 1, storage: { storageClass: 'block' } },
    status: { phase: 'Cluster in healthy state', readyInstances: 1 },
  };
}

export function change(
  address: string,
  actions: string[],
  before: Fields | null,
  extra: Fields = {},
): Fields {
  const after = actions.includes('create') || !actions.includes('delete') ? before : null;
  return {
    address,
    mode: 'managed',
    type: address.split('.')[0],
    provider_name: 'opentofu',
    change: { actions, before, after },
    ...extra,
  };
}

export function tainted(name: string): Fields {
  const manifest = {
    ...cnpg(name),
    metadata: { name: `${name}-pg`, namespace: name },
    status: undefined,
  };
  return change(
    `kubernetes_manifest.${name}`,
    ['delete', 'create'],
    { manifest },
    { action_reason: 'replace_because_tainted' },
  );
}

export function rds(name: string, actions: string[], values: Fields = {}): Fields {
  return change(`aws_db_instance.${name}`, actions, {
    identifier: name,
    arn: `arn:aws:rds:eu-west-1:111122223333:db:${name}`,
    engine: 'postgres',
    skip_final_snapshot: true,
    delete_automated_backups: true,
    backup_retention_period: 7,
    ...values,
  });
}

export function plan(changes: Fields[], extra: Fields = {}): string {
  return JSON.stringify({ format_version: '1.2', resource_changes: changes, ...extra });
}
