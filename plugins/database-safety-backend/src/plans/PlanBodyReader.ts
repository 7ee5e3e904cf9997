import { InputError } from '@backstage/errors';
import type { Plan, ReadOptions } from '@database-safety/engine/internal';
import { paced } from '../support/pacing';
import { ReadingLimitError, ThreadedReader } from '../support/ThreadedReader';
import { type ReadPlan, readUploadInPieces } from './readUpload';

const ADVICE = 'Send it with `database-safety submit`, which reduces it first.';

/** Reads uploads without holding up the portal. */
export class PlanBodyReader {
  private readonly options: ReadOptions;
  private readonly reader = new ThreadedReader({
    read: readUploadInPieces,
    module: 'plans/readUpload',
    heapMegabytes: 768,
    timeoutSeconds: 60,
  });

  constructor({ databaseTypes }: ReadOptions) {
    this.options = { databaseTypes };
  }

  async read(body: Uint8Array): Promise<ReadPlan> {
    const { summary, items } = await this.reader.read(body, this.options).catch(error => {
      throw error instanceof ReadingLimitError
        ? new InputError(`${error.message} ${ADVICE}`)
        : error;
    });
    if ('problem' in summary) throw new InputError(summary.problem);
    const parts: Plan['parts'] = [];
    await paced(items, piece => {
      if ('part' in piece) parts.push(piece.part);
      else if ('change' in piece) parts[parts.length - 1].changes.push(piece.change);
      else parts[parts.length - 1].inventory?.push(piece.resource);
    });
    return { digest: summary.digest, plan: { ...summary.plan, parts } };
  }
}
