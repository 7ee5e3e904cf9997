import { randomUuid, seededRandom } from '../seededRandom.ts';
import { type Change, type Values, without } from './Change.ts';
import { COMPUTED, rdsInstance } from './rdsInstance.ts';

export interface PlanSize {
  /** Those that are no database, in modules of a hundred. */
  resources: number;
  databases: number;
}

/** Of every 20 databases, two are replaced, one is deleted and two are updated. */
function database(number: number, uuid: string): Change {
  const before = rdsInstance(`service-${number}-prod`, uuid);
  const replaced = (forcedBy: string): Partial<Change> => ({
    action: 'replace',
    after: { ...without(before, COMPUTED), [forcedBy]: 'renamed' },
    unknown: COMPUTED,
    forcedBy,
  });
  const updated = (edit: Values): Partial<Change> => ({
    action: 'update',
    after: { ...before, ...edit },
  });
  const edits: Record<number, Partial<Change>> = {
    3: replaced('db_name'),
    7: { action: 'delete', after: null },
    11: updated({ backup_retention_period: 0 }),
    13: updated({ tags: { team: 'platform' } }),
    17: replaced('username'),
  };
  return {
    type: 'aws_db_instance',
    name: `service_${number}`,
    provider: 'registry.opentofu.org/hashicorp/aws',
    action: 'no-op',
    before,
    after: before,
    unknown: [],
    ...edits[number % 20],
  };
}

/** Of every 100, 60 are updated, 10 replaced, 20 unchanged and 10 created. */
function bystander(number: number, id: string): Change {
  const [team, index] = [Math.floor(number / 100), number % 100];
  const input = { owner: `team-${team}`, release: 'v2', slot: index };
  const state = { id, input, output: input, triggers_replace: 'new' };
  const fresh = { after: without(state, ['id', 'output']), unknown: ['id', 'output'] };
  const base = {
    module: `module.team[${team}]`,
    type: 'terraform_data',
    name: 'item',
    index,
    provider: 'terraform.io/builtin/terraform',
  };
  if (index < 60) {
    const old = { ...input, release: 'v1' };
    const [before, after] = [{ ...state, input: old, output: old }, without(state, ['output'])];
    return { ...base, action: 'update', before, after, unknown: ['output'] };
  }
  if (index < 70) {
    const before = { ...state, triggers_replace: 'old' };
    return { ...base, ...fresh, action: 'replace', before, forcedBy: 'triggers_replace' };
  }
  if (index < 90) return { ...base, action: 'no-op', before: state, after: state, unknown: [] };
  return { ...base, ...fresh, action: 'create', before: null };
}

export function generateChanges({ resources, databases }: PlanSize): Change[] {
  const random = seededRandom(1);
  return [
    ...Array.from({ length: databases }, (_, number) => database(number, randomUuid(random))),
    ...Array.from({ length: resources }, (_, number) => bystander(number, randomUuid(random))),
  ];
}
