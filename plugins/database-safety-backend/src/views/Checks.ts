import {
  clusterSource,
  countUnrelated,
  describeDatabase,
  isGating,
  Judge,
  mapInSteps,
  type Plan,
  planSource,
  type Report,
  type Steps,
  worstVerdict,
} from '@database-safety/engine/internal';
import { standIn } from '../access/replacements';
import type { Viewer } from '../access/Viewer';
import { visibleState, visibleUsersOf } from '../access/visibleState';
import { type Basis, basisOf, type Dependency, dependency } from '../fleet/dependencies';
import type { Fleet } from '../fleet/Fleet';
import type { FleetView } from '../fleet/FleetView';
import { scopeOf } from '../fleet/judging';
import type { RootKey, Settings } from '../settings';
import { isoTime } from '../support/time';

const SOURCE = 'the pasted plan';

type Origin = RootKey & { cluster?: string };

/** Judges a plan against the live state, and stores nothing. */
export class Checks {
  constructor(
    private readonly fleet: Fleet,
    private readonly settings: Settings,
  ) {}

  async check(plan: Plan, origin: Origin, viewer: Viewer): Promise<Report> {
    // What a restricted viewer sees of the live state comes from the judgments of their databases.
    const { databases } = await this.fleet.current(viewer.seesAll ? {} : undefined);
    await viewer.learn(() => databases.matchedEntityRefs());
    return (await this.fleet.judge(fleet => this.judge(fleet, plan, origin, viewer))).report;
  }

  private *judge(
    fleet: FleetView,
    plan: Plan,
    origin: Origin,
    viewer: Viewer,
  ): Steps<{ report: Report; basis: Basis }> {
    const { settings } = this;
    const live = yield* visibleState(fleet, viewer);
    const judge = new Judge(live, settings);
    const scope = scopeOf(origin, settings);
    const ofRoots: Dependency[] = [];
    const { changes, findings, touched, inventory, doomed, reads } = yield* judge.planInSteps(
      plan,
      {
        ...scope,
        source: SOURCE,
        usersElsewhere: handle => {
          ofRoots.push(dependency.uses(handle));
          return visibleUsersOf(fleet, viewer, handle);
        },
      },
      isoTime(),
    );
    // Whether or not a hidden root has a user, so that a pasted plan cannot probe for one.
    if (ofRoots.length && !viewer.seesAll && !findings.some(isGating))
      findings.unshift(...standIn([{ verdict: 'unknown' }], 'this plan'));
    const databases = [
      ...new Map(
        [...touched, ...inventory.filter(({ role }) => role !== 'compute')].map(known => [
          known.id,
          known,
        ]),
      ).values(),
    ];
    const report = {
      verdict: worstVerdict(findings),
      changes,
      unrelatedCount: countUnrelated(changes),
      findings,
      risks: (yield* mapInSteps(databases, known => judge.risks(known))).flat(),
      databases: yield* mapInSteps(databases, known => describeDatabase(known, doomed)),
      sources: [
        planSource(SOURCE, plan),
        ...live.statuses
          .filter(({ name }) => scope.clusters?.includes(name) ?? true)
          .map(clusterSource),
      ],
    };
    const basis = yield* basisOf([reads]);
    return { report, basis: { ...basis, leads: basis.leads.concat(ofRoots) } };
  }
}
