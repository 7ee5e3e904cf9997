import { code } from '../../support/wording';
import type { Rule } from '../Rule';

export const recreatedEmpty: Rule = {
  id: 'recreated-empty',
  title: 'Re-created after a deletion elsewhere',
  description:
    'A database was deleted outside the tool, and the plan creates it again without its data.',
  verdicts: ['caution'],
  change: ({ change, database }) =>
    change.deletedElsewhere && database?.role === 'primary'
      ? {
          verdict: 'caution',
          headline: `Applying this plan creates ${code(database.name)} again, without its data.`,
          cause: 'It was deleted outside this configuration since the last apply.',
          remedy: {
            summary: 'Restore it from a backup instead.',
            steps: [
              {
                text: 'Name the snapshot or the recovery source in the configuration, then plan again.',
              },
            ],
          },
        }
      : undefined,
};
