import { updateObject } from '../../__testUtils__/changes';
import { pg } from '../../__testUtils__/objects';
import { once, raised, run } from '../../__testUtils__/run';
import type { Json } from '../../support/json';
import { storageShrunk } from './storageShrunk';

const { id } = storageShrunk;
const resize = (size: string): Json[] => [updateObject(pg(), pg({ storage: { size } }))];

describe('storageShrunk', () => {
  it('compares across units', () => {
    const report = run(resize('10G'));
    expect(raised(id, report)).toEqual(
      once({
        verdict: 'caution',
        says: /`pg` cannot shrink/,
        offers: 'Do not delete the database',
      }),
    );
  });

  it('ignores growth', () => {
    const report = run(resize('1Ti'));
    expect(raised(id, report)).toEqual([]);
  });
});
