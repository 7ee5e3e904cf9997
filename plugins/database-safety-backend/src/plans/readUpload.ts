import {
  decodeText,
  InputError,
  isReducedPlan,
  parseReducedPlan,
  type Plan,
  planDigest,
  readPlan,
  type ReadOptions,
  type Resource,
} from '@database-safety/engine/internal';
import type { Reading } from '../support/ThreadedReader';
import { checkDensity, checkExtent } from './bounds';

export interface ReadPlan {
  plan: Plan;
  digest: string;
}

type Part = Plan['parts'][number];

/** A part without its lists, or an entry of the lists of the part before it. */
type PlanPiece = { part: Part } | { change: Part['changes'][number] } | { resource: Resource };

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

function* piecesOf({ parts }: Plan): Generator<PlanPiece> {
  for (const part of parts) {
    yield { part: { ...part, changes: [], ...(part.inventory && { inventory: [] }) } };
    for (const change of part.changes) yield { change };
    for (const resource of part.inventory ?? []) yield { resource };
  }
}

/** The same, in a form that can leave a thread. The summary's plan has no parts. */
export function readUploadInPieces(
  body: Uint8Array,
  options: ReadOptions,
): Reading<ReadPlan | { problem: string }, PlanPiece> {
  try {
    const { plan, digest } = readUpload(body, options);
    return { summary: { digest, plan: { ...plan, parts: [] } }, items: piecesOf(plan) };
  } catch (error) {
    if (error instanceof InputError) return { summary: { problem: error.message }, items: [] };
    throw error;
  }
}
