// Import this module and readPlanFile lazily, to keep the engine out of other bundles.
import { decodeText, type Plan, readManifests, readPlan } from '@database-safety/engine/internal';

type Content = string | Uint8Array;

function textOf(content: Content): string {
  return typeof content === 'string' ? content : decodeText(content);
}

/** Drops everything from a plan but the fields that the verdict needs. */
export function reducePlan(content: Content): Plan {
  return readPlan(textOf(content));
}

export function reduceManifests(
  sides: Content[],
  { tool, defaultNamespace }: { tool?: string; defaultNamespace?: string },
): Plan {
  const [before, after] = sides.map(content => [{ path: '', text: textOf(content) }]);
  return readManifests({ before, after, defaultNamespace: defaultNamespace?.trim() }, { tool });
}
