import { DB, destroyObject, rds, update } from '../../__testUtils__/changes';
import { namespace } from '../../__testUtils__/objects';
import { cluster, once, raised, run } from '../../__testUtils__/run';
import { sourceStale } from './sourceStale';

const { id } = sourceStale;
const clusters = [
  cluster([namespace()], { gaps: [{ kind: '*', problem: 'It refuses connections.' }] }),
];

describe('sourceStale', () => {
  it('fires where the verdict rests on the cluster', () => {
    const report = run([destroyObject(namespace())], undefined, { clusters });
    expect(raised(id, report)).toEqual(
      once({
        verdict: 'unknown',
        says: /`prod` is not known.*refuses connections/,
        offers: 'Restore access',
      }),
    );
  });

  it('fires for a gap in a kind that holds data', () => {
    const report = run([destroyObject(namespace())], undefined, {
      clusters: [
        cluster([], {
          gaps: [{ kind: 'Cluster.postgresql.cnpg.io', problem: 'Forbidden.', neverRead: true }],
        }),
      ],
    });
    expect(raised(id, report)).toEqual(
      once({ says: /`Cluster.postgresql.cnpg.io` in `prod`/, offers: 'Restore access' }),
    );
  });

  it('fires without a plan', () => {
    const report = run(undefined, undefined, { clusters });
    expect(raised(id, report)).toEqual(once({ says: /`prod`/, offers: 'Restore access' }));
  });

  it('ignores a gap in a kind that it did not read', () => {
    const report = run([destroyObject(namespace())], undefined, {
      clusters: [
        cluster([], { gaps: [{ kind: 'StorageClass.storage.k8s.io', problem: 'Forbidden.' }] }),
      ],
    });
    expect(raised(id, report)).toEqual([]);
  });

  it('ignores a plan that does not touch the cluster', () => {
    const report = run([update(DB, rds(), { tags: {} })], undefined, { clusters });
    expect(raised(id, report)).toEqual([]);
  });
});
