import { watching } from '../../cloud/hazards';
import type { DatabaseType } from '../../model/CloudType';
import type { Family } from '../../model/Family';
import { holderHandle } from '../../model/handles';
import { textOf } from '../../model/values';
import { count } from '../../support/shape';
import { counted } from '../../support/wording';
import { droppedColumns, store, undelete } from '../rows';

const RETENTION = 'data_retention_time_in_days';

/** `parents` are the attributes that name what it is in, the nearest last. */
function object(kind: string, token: string, parents: string[]): DatabaseType {
  return store(`snowflake_${kind}`, `snowflake:index:${token}`, `Snowflake ${kind}`, {
    engine: 'snowflake',
    parent: parents.at(-1),
    qualifiers: parents.slice(0, -1),
    backupDays: RETENTION,
    aftermath(values) {
      const days = count(values[RETENTION]) ?? -1;
      if (days === 0) return { loss: 'Its Time Travel is off, so `UNDROP` cannot bring it back.' };
      if (days < 0)
        return {
          doubt:
            '`UNDROP` brings it back within its Time Travel, a day by default; this input does not show how long that is.',
        };
      if (parents.some(parent => !textOf(values, parent)))
        return {
          doubt: `\`UNDROP\` brings it back for ${counted(days, 'day')} if what it is in stays; this input does not show what that is.`,
        };
      const needs = parents.map(parent =>
        holderHandle(`Snowflake ${parent}`, textOf(values, parent) ?? ''),
      );
      return {
        copies: [
          undelete(
            `Time Travel, for ${counted(days, 'day')} (\`UNDROP\`, once its name is free)`,
            days,
            ...needs,
          ),
        ],
      };
    },
  });
}

export const snowflakeFamily: Family = {
  types: [
    object('database', 'Database', []),
    object('schema', 'Schema', ['database']),
    {
      ...object('table', 'Table', ['database', 'schema']),
      ...watching([
        droppedColumns(
          ['column', 'columns'],
          'The provider matches columns by name, so a rename drops one too. Only a clone from Time Travel may still have it.',
        ),
      ]),
    },
  ],
  catalogs: [
    {
      vendors: ['snowflake'],
      natures: {
        data: '(hybrid|event|iceberg)_table(_.*files)? postgres_instance',
        account: '(managed_)?account',
        none: '.*',
      },
    },
  ],
};
