import { builtInRegistry } from '../builtIn';
import { reduceManifest, withBlueprint } from '../kubernetes/reduceObject';
import type { KubeObject } from '../model/KubeObject';
import { asString, isRecord } from '../support/json';

/**
 * Keeps the allow-listed fields of a Kubernetes object. Returns nothing for one that has no
 * bearing on any database.
 */
export function reduceObject(raw: unknown): KubeObject | undefined {
  if (!isRecord(raw) || !asString(raw.kind)) return undefined;
  const object = reduceManifest(raw, builtInRegistry);
  return object?.name ? withBlueprint(object, raw, builtInRegistry) : undefined;
}
