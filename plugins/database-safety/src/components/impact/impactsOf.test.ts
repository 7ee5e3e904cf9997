import type { Finding } from '@database-safety/engine';
import { aDatabase, aFinding } from '../../__testUtils__/reports';
import { impactsOf, withContexts } from './impactsOf';

const database = aDatabase({
  holdings: [
    { kind: 'volume', name: 'pg-1', fate: 'deleted' },
    { kind: 'volume', name: 'pg-10', fate: 'deleted' },
    { kind: 'backups', name: 's3://backups', fate: 'survives' },
  ],
});

/** For each change: the effects on the database, its two volumes and its backups. */
function effects(...findings: Partial<Finding>[]): string[] {
  return impactsOf(
    withContexts({ findings: findings.map(aFinding), changes: [], databases: [database] }),
  )
    .flatMap(impact => impact.databases)
    .map(drawn => [drawn, ...drawn.holdings].map(({ effect }) => effect).join(' '));
}

describe('impactsOf', () => {
  it.each<[Partial<Finding>, string]>([
    [{ subject: 'database', outcome: 'recoverable' }, 'deleted deleted deleted survives'],
    [{ subject: 'database', outcome: 'lost' }, 'deleted deleted deleted unusable'],
    [{ subject: 'database', outcome: 'unknown' }, 'deleted deleted deleted unknown'],
    [{ subject: 'database', outcome: 'blocked' }, 'blocked survives survives survives'],
    [
      { subject: 'database', outcome: 'blocked', behindGuard: { outcome: 'lost', allow: [] } },
      'deleted deleted deleted unusable',
    ],
    [{ subject: 'database', outcome: 'kept' }, 'survives survives survives survives'],
    [{ subject: 'backups', outcome: 'lost' }, 'survives survives survives deleted'],
    [{ subject: 'key', outcome: 'lost' }, 'unreadable unreadable unreadable unreadable'],
    [{ subject: 'volume', outcome: 'recoverable' }, 'damaged unknown unknown survives'],
    [
      { subject: 'volume', outcome: 'recoverable', deletes: ['pg-10'] },
      'damaged survives deleted survives',
    ],
    [{ verdict: 'unknown', outcome: undefined }, 'unknown unknown unknown unknown'],
  ])('draws %j', (finding, expected) => {
    expect(effects(finding)).toEqual([expected]);
  });

  it('lets no copy survive that another change of the plan deletes', () => {
    expect(
      effects(
        { subject: 'database', outcome: 'recoverable' },
        { subject: 'backups', outcome: 'lost', address: 'aws_s3_bucket.backups' },
      ),
    ).toEqual(['deleted deleted deleted deleted', 'deleted deleted deleted deleted']);
  });

  it('draws nothing for a caution that deletes nothing', () => {
    expect(effects({ verdict: 'caution', outcome: undefined })).toEqual([]);
  });
});
