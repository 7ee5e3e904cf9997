import { fateOf } from '../../databases/Assessment';
import { cascadeFrom } from '../../join/cascade';
import { code, moment } from '../../support/wording';
import type { Rule } from '../Rule';
import { lossFinding } from '../shared/losses';

export const terminating: Rule = {
  id: 'terminating',
  title: 'Deletion under way',
  description:
    'A database’s object, or the namespace or other object that holds it, has a `deletionTimestamp`.',
  verdicts: ['destructive', 'caution'],
  essential: true,
  object(sighting) {
    const { object } = sighting;
    if (!object.deletedAt) return undefined;
    const requested = `was requested on ${moment(object.deletedAt)} and cannot be cancelled`;
    const { victims, doomed } = cascadeFrom([{ objects: [sighting] }]);
    return (
      victims
        // One that is terminating itself has a finding of its own.
        .filter(
          ({ database, doubt }) =>
            !doubt &&
            (database.sighting?.object === object || !database.sighting?.object.deletedAt),
        )
        .filter(({ database }) => database.sighting?.seen === 'live')
        .map(({ database, guard }) => {
          const fate = fateOf(
            { ...database.deletion, blocked: database.deletion.blocked ?? guard },
            doomed,
          );
          const isItself = database.sighting?.object === object;
          return lossFinding({
            database,
            fate,
            actor: 'A deletion under way',
            cause: isItself
              ? `Its deletion ${requested}.`
              : `The deletion of the ${object.kind} ${code(object.name)}, which holds it, ${requested}.`,
            remedy: {
              summary:
                fate.outcome === 'blocked'
                  ? 'Do not lift the guard until the database is set to be kept.'
                  : 'Secure the data now, before the controller acts.',
              steps: fate.outcome === 'blocked' ? database.deletion.safeguards.slice(0, 1) : [],
            },
          });
        })
    );
  },
};
