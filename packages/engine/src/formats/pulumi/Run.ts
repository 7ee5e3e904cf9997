import type { PlanPart, Resource } from '../../model/Plan';
import type { Registry } from '../../model/Registry';
import { inventoryEntry } from '../../plans/inventory';
import { present, uniqueBy } from '../../support/collections';
import { changesOf, groupSteps, type Operation } from './changes';
import { type Refusal, withRefusals } from './refusals';
import type { Step } from './Step';
import { checkAgainstSummary, type Summary } from './summary';

/** One preview or update, whichever form told of it. */
export interface Run {
  format: PlanPart['format'];
  steps: Step[];
  summary?: Summary;
  refusals: Refusal[];
  failed?: boolean;
  /** It is an update that ran, not a preview. */
  isApplied?: boolean;
  /** Its steps carry the whole old state. */
  hasOldStates?: boolean;
  plannedAt?: string;
  problem?: string;
}

function failureOf({ refusals, failed, isApplied }: Run): string | undefined {
  // The other steps still run under `--skip-preview`, so a refusal blocks only its own resource.
  if (refusals.length) return 'It stopped at a protected resource, so changes may be missing.';
  return failed && isApplied ? 'The update failed part-way, so changes may be missing.' : undefined;
}

/** Unchanged resources are listed only in engine events and with `--show-sames`. */
function inventoryOf(
  run: Run,
  operations: Operation[],
  registry: Registry,
): Resource[] | undefined {
  const unchanged = operations.filter(({ effect }) => effect === 'same').length;
  if (!run.hasOldStates || unchanged !== (run.summary?.get('same') ?? 0)) return undefined;
  const existing = operations
    .filter(({ isLeftover }) => !isLeftover)
    .map(({ steps }) => steps[0])
    .filter(({ old, component }) => old && !old.external && !component);
  return present(
    uniqueBy(existing, ({ address }) => address).map(({ address, type, old }) =>
      inventoryEntry(
        { address, type, isProtected: old?.protect || old?.retainOnDelete },
        () => old?.state,
        registry,
      ),
    ),
  );
}

export function partOf(run: Run, registry: Registry): PlanPart {
  const operations = groupSteps(withRefusals(run.steps, run.refusals));
  const failure = failureOf(run);
  const errored = (run.failed && !failure) || undefined;
  const problem = errored
    ? undefined
    : (failure ?? run.problem ?? checkAgainstSummary(operations, run.summary));
  return {
    tool: 'pulumi',
    format: run.format,
    plannedAt: run.plannedAt,
    problem,
    errored,
    changes: changesOf(operations, registry),
    inventory: problem || errored ? undefined : inventoryOf(run, operations, registry),
  };
}

/** `pulumi up` prints its preview and then the same changes again, as it makes them. */
export function partsOf(runs: Run[], registry: Registry): PlanPart[] {
  const parts = runs.map(run => partOf(run, registry));
  const signature = ({ changes }: PlanPart): string =>
    JSON.stringify(changes.map(({ action, address }) => `${action} ${address}`).sort());
  return parts.filter((part, index) => {
    const followsPreview = index > 0 && runs[index].isApplied && !runs[index - 1].isApplied;
    return !followsPreview || part.problem || signature(part) !== signature(parts[index - 1]);
  });
}
