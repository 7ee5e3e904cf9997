import {
  annotated,
  application,
  pg,
  storageClass,
  SYNC_OPTIONS,
} from '../../__testUtils__/objects';
import { cluster, expectRaised, observe, raised, run } from '../../__testUtils__/run';
import { argoPrune } from './argoPrune';

const { id } = argoPrune;
const app = application({ requiresPruning: true }, { syncPolicy: { automated: { prune: true } } });

describe(id, () => {
  it('fires for a database that left Git', () => {
    const report = observe(app, pg(), storageClass());
    expectRaised(id, report, {
      verdict: 'destructive',
      outcome: 'lost',
      says: /no longer in Git.*prunes automatically/,
      offers: 'Prune=false,Delete=false',
    });
  });

  it('waits for a confirmation', () => {
    const report = observe(app, annotated(pg(), { [SYNC_OPTIONS]: 'Prune=confirm' }));
    expectRaised(id, report, { outcome: 'blocked', says: /confirm/, offers: 'Prune=false' });
  });

  it('is unknown for an unmapped destination', () => {
    const report = observe(
      application({ requiresPruning: true }, { destination: { name: 'edge' } }),
    );
    expectRaised(id, report, {
      verdict: 'unknown',
      says: /`edge` is not mapped/,
      offers: 'aliases',
    });
  });

  it('does not take an unread database for a pruned one', () => {
    const report = run(undefined, undefined, {
      clusters: [
        cluster([app], { gaps: [{ kind: 'Cluster.postgresql.cnpg.io', problem: 'Forbidden.' }] }),
      ],
    });
    expectRaised(id, report, { outcome: 'unknown', says: /`pg`/, offers: 'Put it back in Git' });
  });

  it('obeys Prune=false', () => {
    const report = observe(app, annotated(pg(), { [SYNC_OPTIONS]: 'Prune=false' }));
    expect(raised(id, report)).toEqual([]);
  });
});
