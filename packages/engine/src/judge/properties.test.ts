import fc from 'fast-check';
import { estates, strangers } from '../__testUtils__/estates';
import { claim } from '../__testUtils__/objects';
import { cluster, run } from '../__testUtils__/run';
import { collectedKinds, isWorthListing } from '../collectedKinds';
import type { ClusterStatus } from '../model/ClusterView';
import { pluralOf, resourceName } from '../model/Kind';
import { groupOf, kindKey } from '../model/KubeObject';
import { coverageOf } from '../read/coverage';
import { readDump } from '../read/readDump';
import { writeRecordedDump } from '../read/recordedDump';
import type { Verdict } from '../report';
import type { Json } from '../support/json';
import { compareVerdicts, isGating } from '../verdicts';

const options = { numRuns: 400, seed: 20260310, includeErrorInReport: true };

const stops = (verdict: Verdict): boolean => isGating({ verdict });
const keyOf = (raw: Json): string =>
  kindKey({ group: groupOf(String(raw.apiVersion)), kind: String(raw.kind) });

function verdictOf(plan: Json[], live: Json[], status: Partial<ClusterStatus> = {}): Verdict {
  const { findings, verdict } = run(plan, undefined, { clusters: [cluster(live, status)] });
  expect(findings.filter(({ rule }) => rule === 'judgment-failed')).toEqual([]);
  return verdict;
}

function fromDump(plan: Json[], content: string): Verdict {
  const dump = readDump(content);
  const clusters = [{ status: { name: 'prod', ...coverageOf([dump]) }, objects: dump.objects }];
  return run(plan, undefined, { clusters }).verdict;
}

/** What the API gives: the kinds that are listed, less the optional ones that the role leaves out. */
function throughApi(live: Json[], isRoleNarrow: boolean): [Json[], Partial<ClusterStatus>] {
  const left = collectedKinds.filter(
    ({ optional, kind }) => optional && isRoleNarrow && kind !== 'Deployment',
  );
  const listed = live.filter(raw => {
    const kind = collectedKinds.find(({ key }) => key === keyOf(raw));
    const ref = { group: groupOf(String(raw.apiVersion)), kind: String(raw.kind) };
    return kind
      ? !left.includes(kind)
      : !isRoleNarrow && isWorthListing({ ...ref, plural: pluralOf(ref.kind) });
  });
  return [listed, { coverage: { forbidden: left.map(resourceName) } }];
}

describe('safe is earned', () => {
  it('is judged both ways by the estates', () => {
    const verdicts = fc.sample(estates, options).map(({ plan, live }) => verdictOf(plan, live));
    expect(new Set(verdicts)).toEqual(new Set(['destructive', 'unknown', 'caution', 'safe']));
  });

  it('takes no comfort from a cluster that has nothing of the plan’s', () => {
    fc.assert(
      fc.property(estates, strangers, ({ plan }, others) => {
        const alone = run(plan).verdict;
        const given = [verdictOf(plan, others), fromDump(plan, JSON.stringify(others))];
        expect(given.filter(verdict => compareVerdicts(verdict, alone) > 0)).toEqual([]);
      }),
      options,
    );
  });

  it('gives the same verdict beside unrelated objects', () => {
    fc.assert(
      fc.property(estates, strangers, ({ plan, live }, others) => {
        const unrelated = others.filter(({ kind }) => kind !== 'Deployment');
        expect(verdictOf(plan, [...live, ...unrelated])).toBe(verdictOf(plan, live));
      }),
      options,
    );
  });

  it('never opens the gate because something was not read', () => {
    fc.assert(
      fc.property(estates, fc.nat(), ({ plan, live }, pick) => {
        fc.pre(stops(verdictOf(plan, live)));
        const kind = keyOf(live[pick % live.length]);
        const rest = live.filter(raw => keyOf(raw) !== kind);
        const verdicts = [
          run(plan).verdict,
          verdictOf(plan, rest, { gaps: [{ kind, problem: 'It timed out.' }] }),
          verdictOf(
            plan,
            live.filter(raw => raw.kind === 'StorageClass'),
            { namespaces: ['other'] },
          ),
        ];
        expect(verdicts.filter(verdict => !stops(verdict))).toEqual([]);
      }),
      options,
    );
  });

  it('gives through the API what a whole dump gives, or unknown where less is listed', () => {
    fc.assert(
      fc.property(estates, strangers, fc.boolean(), ({ plan, live }, others, isRoleNarrow) => {
        const all = [...live, ...others.filter(({ kind }) => kind !== 'Deployment')];
        const byHand = fromDump(
          plan,
          JSON.stringify([...all, claim('files', { namespace: 'far' })]),
        );
        const [listed, status] = throughApi(all, isRoleNarrow);
        const verdict = verdictOf(plan, listed, status);
        const recorded = cluster(listed, status);
        expect(fromDump(plan, writeRecordedDump(recorded.status, recorded.objects))).toBe(verdict);
        const isWhole = live.every(raw => listed.includes(raw));
        expect(
          verdict === byHand || (!isWhole && verdict === 'unknown')
            ? 'agree'
            : `${verdict}, not ${byHand}`,
        ).toBe('agree');
      }),
      options,
    );
  });
});
