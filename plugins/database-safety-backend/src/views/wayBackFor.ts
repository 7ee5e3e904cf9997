import { NotFoundError } from '@backstage/errors';
import type { WayBack } from '@database-safety/plugin-database-safety-common/internal';
import { withBareOutcome } from '../access/replacements';
import { Restriction } from '../access/restrict';
import type { Viewer } from '../access/Viewer';
import type { Fleet } from '../fleet/Fleet';
import { wayBackOf } from '../fleet/judgeIncident';
import { lastKnownOf } from '../losses/lastKnown';

/** The restore of a database: of the one that was lost, else of the one that there is or was. */
export async function wayBackFor(
  { id, incident }: { id: string; incident?: string },
  viewer: Viewer,
  whole: Fleet,
): Promise<WayBack> {
  const fleet = await whole.current({ database: id });
  const entry = fleet.databases.entry(id);
  if (!entry || !(await viewer.comesToSee(entry.matches)))
    throw new NotFoundError('There is no such database.');
  const { incidents = [], deletedAt } = entry;
  const loss = incidents.find(one =>
    incident ? one.id === incident : !one.acknowledgment || one.at === deletedAt,
  );
  if (incident && !loss) throw new NotFoundError('There is no such incident.');
  const record = fleet.records.incidents.get(loss?.id ?? '') ??
    (deletedAt ? fleet.records.deleted.get(id) : undefined) ?? {
      ...entry,
      ...lastKnownOf(entry, fleet),
    };

  const way = wayBackOf(record, fleet.live);
  const restriction = new Restriction(fleet, viewer);
  await viewer.learn(() => restriction.refsOf([{ databases: record.mentions }]));
  if (restriction.database(record) === record.database) return way;
  // A way back may lead through a replica that the viewer must not know of.
  const { survives } = withBareOutcome({ ...record.database, ifDeleted: way.outcome });
  return { ...way, summary: survives, ways: [] };
}
