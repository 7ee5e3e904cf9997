import { builtInRegistry } from '../builtIn';
import { Judge } from '../judge/Judge';
import { recoveryOf, wayBack } from '../judge/wayBack';
import { LiveState } from '../kubernetes/LiveState';
import { Reads } from '../kubernetes/Reads';
import type { ClusterStatus } from '../model/ClusterView';
import type { Recovery, WayBack } from '../model/Recovery';
import type { Json } from '../support/json';
import { cluster, NOW } from './run';

export const LOST_AT = '2026-03-10T12:30:00Z';
export const SOON_AFTER = '2026-03-10T13:00:00Z';

function stateOf(raw: Json[], more: Partial<ClusterStatus> = {}): LiveState {
  const live = new LiveState(builtInRegistry);
  const { status, objects } = cluster(raw, more);
  live.setStatus(status);
  for (const object of objects) live.put(status.name, object);
  return live;
}

/** Of the first database among the objects. */
export function recorded(objects: Json[]): Recovery {
  const live = stateOf(objects, { observedAt: NOW });
  const judge = new Judge(live, {});
  const [known] = [...live.objects('prod')].flatMap(
    object => judge.object('prod', object, NOW).database ?? [],
  );
  return recoveryOf(known);
}

export function onQuietDay(objects: Json[]): WayBack {
  const view = stateOf(objects).view('prod', NOW, new Reads());
  return wayBack(recorded(objects), { now: NOW, cluster: view });
}

/** Without `after`, its cluster cannot be looked at. */
export function afterLoss(
  before: Json[],
  after?: Json[],
  { now = SOON_AFTER, ...status }: Partial<ClusterStatus> & { now?: string } = {},
): WayBack {
  const view = after && stateOf(after, status).view('prod', now, new Reads());
  return wayBack(recorded(before), { now, lostAt: LOST_AT, cluster: view });
}
