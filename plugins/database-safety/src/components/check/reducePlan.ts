// The only module that runs the engine. Import it lazily, to keep the engine out of other bundles.
import { decodeText, type Plan, readPlan } from '@database-safety/engine/internal';

/** Drops everything from a plan but the fields that the verdict needs. */
export function reducePlan(input: string | Uint8Array): Plan {
  return readPlan(typeof input === 'string' ? input : decodeText(input));
}
