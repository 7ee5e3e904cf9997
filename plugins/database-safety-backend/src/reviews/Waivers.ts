import { InputError, NotAllowedError, NotFoundError } from '@backstage/errors';
import type { WaiverRequest } from '@database-safety/plugin-database-safety-common';
import type { Viewer } from '../access/Viewer';
import type { Fleet } from '../fleet/Fleet';
import type { FleetView } from '../fleet/FleetView';
import type { WaiverRecord } from '../store/records';
import type { Store } from '../store/Store';
import { hashOf } from '../support/hash';
import { DAY, isoTime } from '../support/time';

const LONGEST_DAYS = 366;

export class Waivers {
  constructor(
    private readonly store: Store,
    private readonly fleet: Fleet,
  ) {}

  async grant(
    viewer: Viewer,
    { database, risk, reason, until }: WaiverRequest,
  ): Promise<WaiverRecord> {
    const fleet = await this.fleet.current({ database });
    await this.requireOwner(fleet, viewer, database);
    if (!fleet.databases.entry(database)?.risks.some(({ id }) => id === risk))
      throw new NotFoundError('That database has no such risk.');
    const lasts = Date.parse(until) - Date.now();
    if (lasts <= 0 || lasts > LONGEST_DAYS * DAY)
      throw new InputError(`\`until\` must be within the next ${LONGEST_DAYS} days.`);
    const waiver = { database, by: viewer.actor, reason, until: isoTime(Date.parse(until)) };
    await this.write(viewer, risk, waiver);
    return waiver;
  }

  async withdraw(viewer: Viewer, risk: string): Promise<void> {
    const fleet = await this.fleet.current({});
    await this.requireOwner(fleet, viewer, fleet.records.waivers.get(risk)?.database ?? '');
    await this.write(viewer, risk, undefined);
  }

  private async requireOwner(fleet: FleetView, viewer: Viewer, database: string): Promise<void> {
    if (!viewer.isUser)
      throw new NotAllowedError('A service token cannot waive a risk; a person must.');
    const entry = fleet.databases.entry(database);
    if (!entry || !(await viewer.comesToSee(entry.matches)))
      throw new NotFoundError('There is no such database or waiver.');
    if (!viewer.answersFor(entry.owners)) {
      throw new NotAllowedError(
        'Only an owner of the database, or the platform group, can waive its risks.',
      );
    }
  }

  private async write(
    { actor }: Viewer,
    risk: string,
    body: WaiverRecord | undefined,
  ): Promise<void> {
    await this.store.write(async ({ facts, history }) => {
      await facts.put([{ collection: 'waiver', key: risk, body }]);
      await history.append(hashOf(risk), {
        at: isoTime(),
        action: body ? 'waived' : 'unwaived',
        actor,
        reason: body?.reason,
        expiresAt: body?.until,
      });
    });
  }
}
