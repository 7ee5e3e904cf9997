import { managed, UPJET_V2 } from '../../__testUtils__/objects';
import { expectRaised, observe, raised } from '../../__testUtils__/run';
import { orphanOverruled } from './orphanOverruled';

const { id } = orphanOverruled;

describe(id, () => {
  it('fires for a namespaced kind', () => {
    const report = observe(managed({ deletionPolicy: 'Orphan' }, {}, UPJET_V2));
    expectRaised(id, report, {
      says: /does not protect `crm`/,
      offers: '"managementPolicies":["Observe"',
    });
  });

  it('ignores an Orphan that holds', () => {
    const report = observe(managed({ deletionPolicy: 'Orphan' }));
    expect(raised(id, report)).toEqual([]);
  });
});
