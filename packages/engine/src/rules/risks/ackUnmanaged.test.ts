import { ack, withMetadata } from '../../__testUtils__/objects';
import { expectRaised, observe, raised } from '../../__testUtils__/run';
import { ackUnmanaged } from './ackUnmanaged';

const { id } = ackUnmanaged;

describe(id, () => {
  it('fires without the finalizer', () => {
    const report = observe(withMetadata(ack(), { finalizers: [] }));
    expectRaised(id, report, { says: /does not manage the database/, offers: '=retain' });
  });

  it('ignores a managed object', () => {
    const report = observe(ack());
    expect(raised(id, report)).toEqual([]);
  });
});
