import type { Admission, Hop } from '../model/Admission';
import type { Doomed } from '../model/consequence';
import { namespaceHandle, objectHandle } from '../model/handles';
import type { Sighting } from '../model/Kind';
import { indexBy } from '../support/collections';

/** What the API server says to the deletions that lead to an object. */
export interface Passage {
  /** Whether any road is open all the way. */
  isOpen: boolean;
  /** The objects on any road whose deletion is refused, outermost first. */
  refused: Sighting[];
}

export function handleOf({ cluster, object }: Sighting): string {
  return objectHandle(cluster, object);
}

/** The ways in which deletions lead from one object to the next. */
export class Roads {
  private index?: Map<string, Hop[]>;

  constructor(
    private readonly hops: Hop[],
    /** The handles of what is deleted, or updated so that the guard refuses less. */
    private readonly lifts: { deleted?: Doomed; weakened?: Set<string> } = {},
  ) {}

  /** `beside` are the roads of all else that happens at once. */
  passageTo(target: Sighting, admission: Admission, beside?: Roads): Passage {
    const all = beside ? [this, beside] : [this];
    const refused: Sighting[] = [];
    const reached = new Map<string, boolean>();
    const isRefused = (hop: Hop): boolean =>
      admission.isInForce(hop.to.cluster) &&
      admission.refuses(hop) &&
      !all.some(roads => roads.liftsGuardOf(hop.to, admission));
    const reaches = (sighting: Sighting): boolean => {
      const handle = handleOf(sighting);
      const known = reached.get(handle);
      if (known !== undefined) return known;
      // In a circle of owners, nothing shows that the way in is closed.
      reached.set(handle, true);
      const hops = all.flatMap(roads => roads.hopsInto(handle));
      const open = hops.filter(hop => {
        const isStarted = !hop.from || reaches(hop.from);
        if (!isRefused(hop)) return isStarted;
        refused.push(hop.to);
        return false;
      });
      // What nothing leads to is not deleted itself, but sets the rest off.
      const isOpen = !hops.length || open.length > 0;
      reached.set(handle, isOpen);
      return isOpen;
    };
    return { isOpen: reaches(target), refused };
  }

  private hopsInto(handle: string): Hop[] {
    this.index ??= indexBy(this.hops, ({ to }) => [handleOf(to)]);
    return this.index.get(handle) ?? [];
  }

  private liftsGuardOf(sighting: Sighting, admission: Admission): boolean {
    const { deleted, weakened } = this.lifts;
    const { cluster, object } = sighting;
    const footing = admission.standsOn(cluster);
    const marked = [handleOf(sighting), namespaceHandle(cluster, object.namespace)];
    return (
      footing.some(handle => deleted?.has(handle) || this.hopsInto(handle).length > 0) ||
      [...footing, ...marked].some(handle => weakened?.has(handle))
    );
  }
}

/** What it rests on that no one command can delete an object. Nothing where one can. */
export function guardOf(sighting: Sighting): string[] | undefined {
  const { cluster, seen } = sighting;
  const { admission } = cluster.registry;
  if (seen !== 'live' || !admission?.isInForce(cluster)) return undefined;
  const { isOpen } = new Roads(admission.hopsTo(sighting)).passageTo(sighting, admission);
  return isOpen ? undefined : admission.standsOn(cluster);
}
