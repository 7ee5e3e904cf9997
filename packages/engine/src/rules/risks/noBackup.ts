import { code } from '../../support/wording';
import type { Rule } from '../Rule';
import { admissionRemedy, isSavedByBackup } from '../shared/exposure';

export const noBackup: Rule = {
  id: 'no-backup',
  title: 'No backup',
  description: 'A database has no completed backup of its own, or its automated backups are off.',
  risk(database) {
    const { name, role, hasBackup, noBackup: advice } = database;
    if (hasBackup !== false || role !== 'primary') return undefined;
    const { summary, steps } = advice?.remedy ?? {
      summary: 'Turn automated backups on.',
      steps: [],
    };
    const guard = isSavedByBackup(database) ? admissionRemedy(database) : undefined;
    return {
      message: advice?.why
        ? `${code(name)} has no backup yet. ${advice.why}`
        : `${code(name)} has no backup, so a failure or a deletion loses its data.`,
      remedy: { summary, steps: [...steps, ...(guard?.steps ?? [])] },
    };
  },
};
