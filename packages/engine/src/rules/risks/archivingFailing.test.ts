import { archiving, backedUpPg } from '../../__testUtils__/objects';
import { expectRaised, observe, raised } from '../../__testUtils__/run';
import { archivingFailing } from './archivingFailing';

const { id } = archivingFailing;

describe(id, () => {
  it('says since when', () => {
    const report = observe(backedUpPg(archiving('False')));
    expectRaised(id, report, { says: /failing, since 2026-03-10 05:00 UTC/, offers: 'serverName' });
  });

  it('ignores working archiving', () => {
    const report = observe(backedUpPg());
    expect(raised(id, report)).toEqual([]);
  });
});
