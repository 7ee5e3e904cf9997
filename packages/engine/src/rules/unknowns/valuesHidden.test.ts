import { DB } from '../../__testUtils__/changes';
import { once, raised, run, streamPlan } from '../../__testUtils__/run';
import { valuesHidden } from './valuesHidden';

const { id } = valuesHidden;

describe('valuesHidden', () => {
  it('fires for an update without values', () => {
    const report = run(streamPlan('update', DB));
    expect(raised(id, report)).toEqual(
      once({ verdict: 'unknown', says: /does not show what changes/, offers: 'show -json' }),
    );
  });

  it('fires for a manifest of unknown kind', () => {
    const report = run(streamPlan('delete', 'kubernetes_manifest.it'));
    expect(raised(id, report)).toEqual(
      once({ says: /does not show its kind/, offers: 'show -json' }),
    );
  });

  it('ignores other types', () => {
    const report = run(streamPlan('update', 'aws_vpc.main'));
    expect(raised(id, report)).toEqual([]);
  });
});
