import type { Rule } from '../Rule';
import { editCaution, loweredIn, nameOf } from '../shared/updates';

export const safeguardRemoved: Rule = {
  id: 'safeguard-removed',
  title: 'Safeguard removed',
  description:
    'A plan turns off deletion protection, the final snapshot, kept backups, archiving, a backup schedule or the `protect` option; or it removes the deletion guard’s label, or adds the annotation that allows a deletion.',
  verdicts: ['caution'],
  change: joined =>
    joined.database || joined.sightings.length
      ? editCaution(
          loweredIn(joined, 'safeguard'),
          `Applying this plan removes a safeguard from ${nameOf(joined)}.`,
          'Keep the safeguard, unless a deletion is planned next.',
          'No data goes now, but it is less protected against a later deletion or failure.',
        )
      : undefined,
};
