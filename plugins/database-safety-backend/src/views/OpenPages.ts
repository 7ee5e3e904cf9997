import type { SignalsService } from '@backstage/plugin-signals-node';
import type { Viewer } from '../access/Viewer';
import type { Fleet } from '../fleet/Fleet';
import type { FleetChange, StoredView } from '../fleet/FleetView';
import { Slices } from '../support/pacing';
import { MINUTE } from '../support/time';

/** What a page shows. The frontend subscribes to the channel of the same name. */
export type Topic = 'fleet' | 'queue' | `entity:${string}` | `plan:${string}`;

/** An open page asks again well within this. */
const OPEN_FOR_MS = 2 * MINUTE;
const MOST_PAGES = 20_000;

interface OpenPage {
  viewer: Viewer;
  topic: Topic;
  until: number;
}

/** All that has changed since the last signals. */
class Changes {
  readonly refs = new Set<string>();
  readonly plans = new Set<string>();
  /** The entities of the databases, and of the plans. An empty string stands for none. */
  readonly listed = { fleet: new Set<string>(), queue: new Set<string>() };
  hasStatus = false;

  add({ refs, database, plan, cluster }: FleetChange): void {
    for (const ref of refs) this.refs.add(ref);
    if (plan) this.plans.add(plan);
    this.hasStatus ||= Boolean(cluster);
    if (!plan && !database) return;
    for (const ref of refs.length ? refs : ['']) this.listed[plan ? 'queue' : 'fleet'].add(ref);
  }
}

/**
 * Tells the pages that this replica has lately answered to reload, when something that they may
 * show has changed. A signal is empty, and goes only to a user who can see what it is about.
 */
export class OpenPages {
  private readonly pages = new Map<string, OpenPage>();
  private changes?: Changes;

  constructor(
    private readonly fleet: Fleet,
    private readonly signals: SignalsService,
  ) {
    fleet.onChange(change => {
      if (this.pages.size) (this.changes ??= new Changes()).add(change);
    });
  }

  /** For a request that has been answered, and so was allowed. */
  note(viewer: Viewer, topic: Topic): void {
    if (!viewer.isUser) return;
    const key = `${viewer.actor}\n${topic}`;
    this.pages.delete(key);
    if (this.pages.size < MOST_PAGES)
      this.pages.set(key, { viewer, topic, until: Date.now() + OPEN_FOR_MS });
  }

  async signal(): Promise<void> {
    for (const [key, { until }] of this.pages) {
      if (until > Date.now()) break;
      this.pages.delete(key);
    }
    const { changes } = this;
    this.changes = undefined;
    if (!changes) return;
    const fleet = await this.fleet.stored();
    const users = new Map<Topic, string[]>();
    const slices = new Slices();
    for (const page of [...this.pages.values()]) {
      // A page whose user's token has run out meanwhile asks again by itself.
      if (await concerns(changes, page, fleet).catch(() => false))
        users.set(page.topic, [...(users.get(page.topic) ?? []), page.viewer.actor]);
      if (slices.isOver) await slices.next();
    }
    for (const [topic, entityRef] of users) {
      await this.signals.publish({
        recipients: { type: 'user', entityRef },
        channel: `database-safety:${topic}`,
        message: {},
      });
    }
  }
}

async function concerns(
  changes: Changes,
  { viewer, topic }: OpenPage,
  { entities }: StoredView,
): Promise<boolean> {
  const subject = topic.slice(topic.indexOf(':') + 1);
  if (topic.startsWith('plan:')) return changes.plans.has(subject);
  if (topic === 'fleet' && changes.hasStatus) return true;
  const refs =
    topic === 'fleet' || topic === 'queue'
      ? [...changes.listed[topic]]
      : entities.reach(subject).filter(ref => changes.refs.has(ref));
  await viewer.learn(() => refs.filter(Boolean));
  return refs.some(ref => (ref ? viewer.canRead(ref) : viewer.sees([])));
}
