import { takeBackup } from '../../databases/cnpg/cluster';
import { code } from '../../support/wording';
import type { Rule } from '../Rule';
import { cnpgFactsOf } from '../shared/cnpgFacts';

export const noBackup: Rule = {
  id: 'no-backup',
  title: 'No backup',
  description: 'A database has no completed backup of its own, or its automated backups are off.',
  risk(database) {
    if (database.hasBackup !== false || database.role !== 'primary') return undefined;
    const cnpg = cnpgFactsOf(database);
    if (cnpg?.backups.archive) {
      return {
        message: `${code(database.name)} has no backup yet. Archived WAL restores nothing without a base backup.`,
        remedy: {
          summary: 'Take a backup now, and schedule more.',
          steps: [takeBackup('Take the first one.', cnpg.sighting, cnpg.body)],
        },
      };
    }
    return {
      message: `${code(database.name)} has no backup, so a failure or a deletion loses its data.`,
      remedy: {
        summary: cnpg
          ? 'Set up backups to an object store, with a schedule.'
          : 'Turn automated backups on.',
        steps: [],
      },
    };
  },
};
