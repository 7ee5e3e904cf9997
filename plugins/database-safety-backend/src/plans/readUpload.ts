import {
  decodeText,
  isReducedPlan,
  parseReducedPlan,
  type Plan,
  readPlan,
  type ReadOptions,
} from '@database-safety/engine';

/** Reads a request's body: a plan in any format, or one that a client has reduced. */
export function readUpload(body: Uint8Array, options: ReadOptions): Plan {
  const text = decodeText(body);
  if (/"formatVersion"/.test(text.slice(0, 100) + text.slice(-100))) {
    const document = parseOrNothing(text);
    if (isReducedPlan(document)) return parseReducedPlan(document, options);
  }
  return readPlan(text, options);
}

function parseOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
