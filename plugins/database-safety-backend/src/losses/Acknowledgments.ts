import { ConflictError, NotAllowedError, NotFoundError } from '@backstage/errors';
import type { Viewer } from '../access/Viewer';
import type { Fleet } from '../fleet/Fleet';
import type { Store } from '../store/Store';
import { isoTime } from '../support/time';

export class Acknowledgments {
  constructor(
    private readonly store: Store,
    private readonly fleet: Fleet,
  ) {}

  async acknowledge(id: string, reason: string, viewer: Viewer): Promise<void> {
    const { databases, records } = await this.fleet.current({});
    const entry = databases.entry(records.incidents.get(id)?.database.id ?? '');
    const missing = new NotFoundError('There is no such incident.');
    if (!entry || !(await viewer.comesToSee(entry.matches))) throw missing;
    if (!viewer.answersFor(entry.owners))
      throw new NotAllowedError(
        'Only an owner of the database, or the platform group, can acknowledge its loss.',
      );
    await this.store.write(async ({ facts }) => {
      const record = await facts.get('incident', id);
      if (!record) throw missing;
      // The answer to their first request may have been lost.
      if (record.acknowledgment?.by === viewer.actor) return;
      if (record.acknowledgment)
        throw new ConflictError('Someone else has acknowledged it already.');
      const acknowledgment = { by: viewer.actor, at: isoTime(), reason };
      await facts.put([{ collection: 'incident', key: id, body: { ...record, acknowledgment } }]);
    });
  }
}
