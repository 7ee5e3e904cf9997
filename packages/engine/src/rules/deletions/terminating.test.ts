import { destroy } from '../../__testUtils__/changes';
import {
  ack,
  ACK_POLICY,
  controller,
  disk,
  fluxLabels,
  LAST_NIGHT,
  namespace,
  object,
  pg,
  storageClass,
  withMetadata,
} from '../../__testUtils__/objects';
import { expectRaised, observe, raised } from '../../__testUtils__/run';
import type { Json } from '../../support/json';
import { terminating } from './terminating';

const { id } = terminating;
const ending = (raw: Json): Json => withMetadata(raw, { deletionTimestamp: LAST_NIGHT });

describe(id, () => {
  it('fires for a protected database', () => {
    const report = observe(ending(ack({}, { deletionProtection: true })), controller('delete'));
    expectRaised(id, report, {
      verdict: 'destructive',
      outcome: 'blocked',
      says: /tries to destroy `pay`.*cannot be cancelled/,
      offers: `${ACK_POLICY}=retain`,
    });
  });

  it('fires for its namespace', () => {
    const report = observe(ending(namespace()), pg(), storageClass());
    expectRaised(id, report, {
      outcome: 'lost',
      says: /Namespace `shop`, which holds it/,
      offers: 'Secure the data',
    });
  });

  it('is a caution where the database is kept', () => {
    const report = observe(ending(ack({ [ACK_POLICY]: 'retain' })));
    expectRaised(id, report, {
      verdict: 'caution',
      outcome: 'kept',
      says: /keeps running/,
      offers: 'Adopt',
    });
  });

  it('is unknown where Helm may keep it', () => {
    const report = observe(
      ending(object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'app')),
      withMetadata(pg(), {
        ...fluxLabels('helm'),
        annotations: { 'helm.sh/resource-policy': 'keep' },
      }),
    );
    expectRaised(id, report, {
      verdict: 'unknown',
      says: /may destroy `pg`/,
      offers: 'Secure the data',
    });
  });

  it('ignores a claim that goes in a scale-down', () => {
    const report = observe(pg(), ending(disk('pg-2')[0]));
    expect(raised(id, report)).toEqual([]);
  });
});
