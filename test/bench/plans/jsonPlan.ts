import { addressOf, type Change, type Values } from './Change.ts';

/** Terraform marks what is sensitive or unknown in a copy of a value's nesting. */
function skeleton(values: Values | null, marked: string[]): Values | false {
  if (!values) return false;
  const nested = Object.entries(values).flatMap(([name, value]) => {
    if (Array.isArray(value)) return [[name, value.map(() => false)]];
    return value && typeof value === 'object' ? [[name, {}]] : [];
  });
  return Object.fromEntries([...nested, ...marked.map(name => [name, true])]);
}

function sensitive(values: Values | null): Values | false {
  return skeleton(values, values?.password ? ['password'] : []);
}

function identity(change: Change): Values {
  const { type, name, index, provider } = change;
  return {
    address: addressOf(change),
    mode: 'managed',
    type,
    name,
    index,
    provider_name: provider,
  };
}

function resourceChange(change: Change): Values {
  const { module, action, before, after, unknown, forcedBy } = change;
  const reason = action === 'delete' ? 'delete_because_no_resource_config' : undefined;
  return {
    ...identity(change),
    module_address: module,
    change: {
      actions: action === 'replace' ? ['delete', 'create'] : [action],
      before,
      after,
      after_unknown: unknown.length ? skeleton(after, unknown) : {},
      before_sensitive: sensitive(before),
      after_sensitive: sensitive(after),
      replace_paths: forcedBy && [[forcedBy]],
    },
    action_reason: forcedBy ? 'replace_because_cannot_update' : reason,
  };
}

function valueTree(changes: Change[], side: 'before' | 'after'): Values {
  const modules = new Map<string | undefined, Values[]>([[undefined, []]]);
  for (const change of changes.filter(one => one[side])) {
    const values = change[side];
    const resources = modules.get(change.module) ?? [];
    resources.push({
      ...identity(change),
      schema_version: 0,
      values,
      sensitive_values: sensitive(values),
    });
    modules.set(change.module, resources);
  }
  const [top, ...children] = [...modules].map(([address, resources]) => ({ resources, address }));
  return { root_module: { ...top, child_modules: children } };
}

const CONFIGURED =
  `allocated_storage backup_retention_period db_name engine engine_version identifier
  instance_class password skip_final_snapshot storage_encrypted storage_type username`.split(/\s+/);

function configuration(changes: Change[]): Values {
  const resources = changes
    .filter(({ module, after }) => !module && after)
    .map(change => ({
      ...identity(change),
      provider_name: undefined,
      provider_config_key: 'aws',
      expressions: Object.fromEntries(
        CONFIGURED.map(name => [name, { constant_value: change.after?.[name] }]),
      ),
    }));
  const item = {
    address: 'terraform_data.item',
    mode: 'managed',
    type: 'terraform_data',
    name: 'item',
  };
  return {
    provider_config: {
      aws: { name: 'aws', expressions: { region: { constant_value: 'eu-west-1' } } },
    },
    root_module: {
      resources,
      module_calls: { team: { source: './team', module: { resources: [item] } } },
    },
  };
}

/** As `tofu show -json` writes it. */
export function jsonPlan(changes: Change[]): string {
  const terraform_version = '1.11.5';
  return JSON.stringify({
    format_version: '1.2',
    terraform_version,
    planned_values: valueTree(changes, 'after'),
    resource_changes: changes.map(resourceChange),
    prior_state: { format_version: '1.0', terraform_version, values: valueTree(changes, 'before') },
    configuration: configuration(changes),
    timestamp: '2026-12-25T12:00:00Z',
    errored: false,
  });
}
