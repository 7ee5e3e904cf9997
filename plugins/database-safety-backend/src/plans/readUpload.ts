import {
  decodeText,
  InputError,
  isReducedPlan,
  parseReducedPlan,
  type Plan,
  planDigest,
  readPlan,
  type ReadOptions,
} from '@database-safety/engine/internal';
import { checkDensity, checkExtent } from './bounds';

export interface ReadPlan {
  plan: Plan;
  digest: string;
}

export type ReadResult = ReadPlan | { problem: string };

function reducedDocument(text: string): unknown {
  if (!`${text.slice(0, 100)}${text.slice(-100)}`.includes('"formatVersion"')) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads a request's body: a plan in any format, or one that a client has reduced. */
export function readUpload(body: Uint8Array, options: ReadOptions): ReadPlan {
  checkDensity(body);
  const text = decodeText(body);
  const document = reducedDocument(text);
  const isReduced = isReducedPlan(document);
  const plan = isReduced ? parseReducedPlan(document, options) : readPlan(text, options);
  checkExtent(plan);
  // Hashed as it was sent: a client of another version keeps other fields, and asks the gate with its own digest.
  return { plan, digest: planDigest(isReduced ? (document as Plan) : plan) };
}

/** The same, in a form that can leave a thread. */
export function readOrExplain(body: Uint8Array, options: ReadOptions): ReadResult {
  try {
    return readUpload(body, options);
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}
