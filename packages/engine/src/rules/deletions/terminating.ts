import { cascadeFrom } from '../../join/cascade';
import { consequenceOf } from '../../model/consequence';
import type { Outcome } from '../../report';
import { code, moment } from '../../support/wording';
import type { Rule } from '../Rule';
import { cascadeFindings } from '../shared/losses';

const ADVICE: Partial<Record<Outcome, string>> = {
  blocked: 'Do not lift the guard until the database is set to be kept.',
  kept: 'Adopt the database wherever it is managed next.',
};

export const terminating: Rule = {
  id: 'terminating',
  title: 'Deletion under way',
  description:
    'A database’s object, or the namespace or other object that holds it, has a `deletionTimestamp`.',
  verdicts: ['destructive', 'unknown', 'caution'],
  essential: true,
  object(sighting) {
    const { object } = sighting;
    if (!object.deletedAt) return undefined;
    const requested = `was requested on ${moment(object.deletedAt)} and cannot be cancelled`;
    const { victims, doomed, hops } = cascadeFrom([{ objects: [sighting] }]);
    const reached = victims.filter(
      ({ claim, database: { sighting: held } }) =>
        // One that is terminating itself has a finding of its own, and a scale-down deletes claims.
        !claim && held?.seen === 'live' && (held.object === object || !held.object.deletedAt),
    );
    const holder = `the ${object.kind} ${code(object.name)}`;
    return cascadeFindings({ victims: reached, hops }, holder, (database, guard) => {
      const { deletion } = database;
      const consequence = consequenceOf(
        { ...deletion, blocked: deletion.blocked ?? guard },
        doomed,
      );
      return {
        database,
        consequence,
        trigger: 'terminating',
        actor: 'A deletion under way',
        cause:
          database.sighting?.object === object
            ? `Its deletion ${requested}.`
            : `The deletion of ${holder}, which holds it, ${requested}.`,
        remedy: {
          summary:
            ADVICE[consequence.outcome] ??
            'Back it up or set it to be kept now, before the controller acts.',
          steps: consequence.outcome === 'blocked' ? deletion.safeguards.slice(0, 1) : [],
        },
      };
    });
  },
};
