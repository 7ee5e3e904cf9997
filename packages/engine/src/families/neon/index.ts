import type { Family } from '../../model/Family';
import { leavesNothing, store, undelete } from '../rows';

export const neonFamily: Family = {
  types: [
    store('neon_project', 'neon:index:Project', 'Neon project', {
      engine: 'postgres',
      version: 'pg_version',

      guards: ['default_branch_protected'],
      aftermath: () => ({
        copies: [undelete('the deleted project, which Neon can recover for 7 days', 7)],
      }),
    }),
    store('neon_branch', 'neon:index:Branch', 'Neon branch', {
      engine: 'postgres',
      parent: 'project_id',
      guards: ['protected'],
      guardWhen: { protected: 'yes' },
      aftermath: leavesNothing(
        'What was written to it since it was branched is in no other branch.',
      ),
    }),
    store('neon_database', 'neon:index:Database', 'Neon database', {
      engine: 'postgres',
      parent: 'branch_id',
      aftermath: leavesNothing(
        'While its branch stays, that may be restored to an earlier time within the project’s history, a day by default.',
      ),
    }),
  ],
  catalogs: [{ vendors: ['neon'], natures: { none: '.*' } }],
};
