function parts(version: string): string[] {
  return version.split('.');
}

/**
 * Below zero if `wanted` is older than `running`. Only the parts that `wanted` spells out count,
 * so `14` equals `14.4`, and text parts such as `mysql_aurora` are skipped.
 */
export function compareVersions(wanted: string, running: string): number {
  const runningParts = parts(running);
  for (const [index, part] of parts(wanted).entries()) {
    if (runningParts[index] === undefined) return 1;
    const [mine, theirs] = [Number(part), Number(runningParts[index])];
    if (Number.isNaN(mine) !== Number.isNaN(theirs)) return Number.isNaN(mine) ? -1 : 1;
    if (mine !== theirs && !Number.isNaN(mine)) return mine - theirs;
  }
  return 0;
}

/** PostgreSQL 10 and later count one number as the major version; MySQL and MariaDB count two. */
export function majorVersion(version: string, engine = ''): string {
  const [first, second = '0'] = parts(version);
  const twoPart = engine
    ? /mysql|maria|^aurora$/i.test(engine) || (/postgres/i.test(engine) && Number(first) < 10)
    : Number(first) < 10;
  return twoPart ? `${first}.${second}` : first;
}

/** The dotted version in `POSTGRES_15`, `MYSQL_8_0`, `OpenSearch_2.11` or an image's tag. */
export function plainVersion(value: string): string | undefined {
  if (/^\d/.test(value)) return value;
  const tag = value.split('@')[0].split('/').at(-1) ?? '';
  return /[:_](\d+(?:[._]\d+)*)/.exec(tag)?.[1].replaceAll('_', '.');
}
