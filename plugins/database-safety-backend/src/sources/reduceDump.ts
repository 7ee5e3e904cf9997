import {
  type ClusterStatus,
  coverageOf,
  decodeText,
  InputError,
  type KubeObject,
  readDump,
} from '@database-safety/engine/internal';
import type { Reading } from '../support/ThreadedReader';

/** What a dump says of itself. Its `problem` is the part that could not be read. */
export type DumpFacts = Pick<
  ClusterStatus,
  'namespaces' | 'coverage' | 'gaps' | 'observedAt' | 'problem'
>;

export type DumpSummary = DumpFacts | { refusal: string };

/** Reads a dump, in a form that can leave a thread. */
export function reduceDump(body: Uint8Array): Reading<DumpSummary, KubeObject> {
  try {
    const dump = readDump(decodeText(body));
    const { namespaces, coverage, gaps, observedAt } = coverageOf([dump]);
    return {
      summary: { namespaces, coverage, gaps, observedAt, problem: dump.problem },
      items: dump.objects,
    };
  } catch (error) {
    if (error instanceof InputError) return { summary: { refusal: error.message }, items: [] };
    throw error;
  }
}
