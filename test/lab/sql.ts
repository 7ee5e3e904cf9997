import pg from 'pg';
import type { Postgres } from './Postgres.ts';

export const PLUGIN_DATABASE = 'backstage_plugin_database-safety';

export async function sql<Row extends object>(
  { connection }: Postgres,
  database: string,
  query: string,
): Promise<Row[]> {
  const client = new pg.Client({ ...connection, database });
  await client.connect();
  try {
    return (await client.query(query)).rows;
  } finally {
    await client.end();
  }
}

/** Every row of every plugin's tables, as text. */
export async function everyRow(postgres: Postgres): Promise<Map<string, string>> {
  const names = async (database: string, query: string): Promise<string[]> =>
    (await sql<{ name: string }>(postgres, database, query)).map(({ name }) => name);
  const databases = "select datname as name from pg_database where datname like 'backstage%'";
  const tables = "select quote_ident(tablename) as name from pg_tables where schemaname = 'public'";
  const rows = new Map<string, string>();
  for (const database of await names('postgres', databases)) {
    for (const table of await names(database, tables)) {
      const texts = await names(database, `select t::text as name from ${table} t`);
      rows.set(`${database}.${table}`, texts.join('\n'));
    }
  }
  return rows;
}
