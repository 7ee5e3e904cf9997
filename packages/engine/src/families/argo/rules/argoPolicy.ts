import { cascadeFrom } from '../../../join/cascade';
import type { JoinedChange } from '../../../join/JoinedChange';
import type { JoinedPlan } from '../../../join/JoinedPlan';
import type { KubeObject } from '../../../model/KubeObject';
import { labelOf } from '../../../rules/deletions/containerDeleted';
import type { FindingDraft, Rule } from '../../../rules/Rule';
import { heldIn } from '../../../rules/shared/atStake';
import { explained } from '../../../rules/shared/explain';
import { cascadeFindings } from '../../../rules/shared/losses';
import { code } from '../../../support/wording';
import {
  application,
  appliedByApplication,
  cascades,
  describeDestination,
  prunesByItself,
} from '../application';
import { asPruned } from '../guards';

/** What already waits for a prune goes as soon as pruning is automatic. */
function overduePrunes(joined: JoinedChange, plan: JoinedPlan): FindingDraft[] {
  const { victims, doomed, hops } = cascadeFrom(
    joined.sightings.map(app =>
      appliedByApplication(app, (member, listed) =>
        listed.requiresPruning ? asPruned(member, app) : undefined,
      ),
    ),
  );
  return cascadeFindings(
    { victims, hops },
    `what ${labelOf(joined)} no longer renders`,
    (database, guard) => ({
      database,
      consequence: plan.consequenceOf(database, joined, guard, doomed),
      actor: 'Applying this plan',
      trigger: 'pruned',
      ...explained(
        `It turns on automatic pruning for ${labelOf(joined)}, which already lists it as no longer in Git.`,
        'Put it back in Git, or give it `Prune=false`, first.',
      ),
    }),
  );
}

const STARTS_PRUNING = {
  field: 'automatic pruning',
  follows: 'is deleted as soon as it leaves Git',
};

function consequenceOfEdit(old: KubeObject, next: KubeObject): typeof STARTS_PRUNING | undefined {
  const [before, after] = [old, next].map(application.bodyOf);
  if (prunesByItself(after) && !prunesByItself(before)) return STARTS_PRUNING;
  if (cascades(next) && !cascades(old))
    return { field: 'a finalizer', follows: 'is deleted with its Application' };
  const isMoved =
    describeDestination(before) && describeDestination(before) !== describeDestination(after);
  return isMoved
    ? {
        field: 'another destination',
        follows: 'stays behind with its data, if that is another cluster',
      }
    : undefined;
}

export const argoPolicy: Rule = {
  id: 'argo-policy',
  title: 'Argo CD policy changed',
  description:
    'A plan gives an Application that holds a database automatic pruning, the finalizer that deletes its resources, or another destination. It is destructive where a prune is already pending.',
  verdicts: ['destructive', 'unknown', 'caution'],
  change(joined, plan) {
    const { change, kind, sightings } = joined;
    const [old, next] = [change.before?.object, change.after?.object];
    if (change.action !== 'update' || kind !== application || !old || !next) return undefined;
    const edit = consequenceOfEdit(old, next);
    if (!edit) return undefined;
    const overdue = edit === STARTS_PRUNING ? overduePrunes(joined, plan) : [];
    if (overdue.length) return overdue;
    const held = heldIn(
      sightings.map(app => appliedByApplication(app, member => member)),
      plan,
    );
    return held.databases.map(database => ({
      verdict: 'caution',
      database,
      headline: `After this plan, ${code(database.name)} ${edit.follows}.`,
      cause: `It gives ${labelOf(joined)} ${edit.field}.`,
      remedy: {
        summary:
          'If that is meant, give the database `Prune=false,Delete=false` and a backup first.',
        steps: [],
      },
    }));
  },
};
