import type { Rule } from '../../../rules/Rule';
import { code } from '../../../support/wording';
import { isPartOfGuard } from '../kinds';
import { weakensPolicy } from '../weakening';

export const guardRemoved: Rule = {
  id: 'guard-removed',
  title: 'Deletion guard removed',
  description:
    'A plan deletes the deletion guard’s policy or binding, edits either, or makes it warn only.',
  verdicts: ['caution'],
  change(joined) {
    const { deletes, sightings, cascade, change } = joined;
    const taken = deletes ? [...sightings, ...(cascade?.hops ?? []).map(({ to }) => to)] : [];
    const part = (weakensPolicy(joined) ? sightings : taken).find(({ object }) =>
      isPartOfGuard(object),
    )?.object;
    if (!part) return undefined;
    const verb = change.action === 'replace' ? 'replaced' : 'deleted';
    return {
      verdict: 'caution',
      headline: `Applying this plan ${deletes ? 'removes' : 'weakens'} the deletion guard.`,
      cause: deletes
        ? `The ${part.kind} ${code(part.name)} is ${verb}.`
        : `The ${part.kind} ${code(part.name)} is no longer shown to refuse what the shipped one does.`,
      survives: 'No data goes now, but every guarded database in the cluster may then be deleted.',
      remedy: {
        summary: 'Keep the guard as shipped. To delete one database, annotate that one.',
        steps: [],
      },
    };
  },
};
