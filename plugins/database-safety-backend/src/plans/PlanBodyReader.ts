import { InputError } from '@backstage/errors';
import { InputError as UnreadableError } from '@database-safety/engine';
import type { Settings } from '../settings';
import { type ReadPlan, readUpload } from './readUpload';

export class PlanBodyReader {
  constructor(private readonly settings: Settings) {}

  async read(body: Uint8Array): Promise<ReadPlan> {
    try {
      return readUpload(body, this.settings);
    } catch (error) {
      throw error instanceof UnreadableError ? new InputError(error.message) : error;
    }
  }
}
