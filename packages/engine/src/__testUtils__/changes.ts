import type { Json } from '../support/json';

// Builders for the entries of `resource_changes` in a JSON plan.

function change(address: string, actions: string[], before: Json | null, after: Json | null): Json {
  const type = /(\w+)\.\w+(?:\[.*)?$/s.exec(address)?.[1];
  return { address, mode: 'managed', type, change: { actions, before, after } };
}

export function destroy(address: string, before: Json = {}): Json {
  return {
    ...change(address, ['delete'], before, null),
    action_reason: 'delete_because_no_resource_config',
  };
}

export function create(address: string, after: Json): Json {
  return change(address, ['create'], null, after);
}

export function update(address: string, before: Json, edits: Json): Json {
  return change(address, ['update'], before, { ...before, ...edits });
}

export function replace(address: string, before: Json, reason: string, edits: Json = {}): Json {
  const forced = Object.keys(edits).map(name => [name]);
  const replaced = change(address, ['delete', 'create'], before, { ...before, ...edits });
  return {
    ...replaced,
    action_reason: reason,
    change: { ...(replaced.change as Json), replace_paths: forced },
  };
}

export function act(action: string, address: string, before: Json): Json {
  return change(address, [action], before, null);
}

export function unchanged(address: string, values: Json): Json {
  return change(address, ['no-op'], values, values);
}

export function destroyObject(manifest: Json, name = 'it'): Json {
  return destroy(`kubernetes_manifest.${name}`, { manifest });
}

export function updateObject(before: Json, after: Json): Json {
  return update('kubernetes_manifest.it', { manifest: before }, { manifest: after });
}

export const DB = 'aws_db_instance.main';

/** An RDS instance whose deletion leaves nothing. */
export function rds(values: Json = {}): Json {
  return {
    identifier: 'orders',
    arn: `arn:aws:rds:eu-west-1:111122223333:db:${values.identifier ?? 'orders'}`,
    engine: 'postgres',
    engine_version: '15.4',
    instance_class: 'db.t4g.small',
    allocated_storage: 100,
    backup_retention_period: 7,
    deletion_protection: false,
    skip_final_snapshot: true,
    delete_automated_backups: true,
    ...values,
  };
}

export const FINAL_SNAPSHOT = { skip_final_snapshot: false, final_snapshot_identifier: 'last' };

export function parameterGroup(
  ...parameters: [name: string, value: string, method?: string][]
): Json {
  return {
    name: 'tuning',
    parameter: parameters.map(([name, value, method = 'immediate']) => ({
      name,
      value,
      apply_method: method,
    })),
  };
}
