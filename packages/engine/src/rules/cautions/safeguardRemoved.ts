import type { Rule } from '../Rule';
import { editCaution, loweredIn, subjectOf } from '../shared/updates';

export const safeguardRemoved: Rule = {
  id: 'safeguard-removed',
  title: 'Safeguard removed',
  description:
    'A plan turns off deletion protection, the final snapshot, kept backups, archiving, a backup schedule or Pulumi’s `protect`.',
  verdicts: ['caution'],
  change: joined =>
    joined.database || joined.sightings.length
      ? editCaution(
          loweredIn(joined, 'safeguard'),
          `Applying this plan removes a safeguard from ${subjectOf(joined)}.`,
          'Keep the safeguard, unless a deletion is planned next.',
          'No data goes now, but it is less protected against a later deletion or failure.',
        )
      : undefined,
};
