import yaml from 'js-yaml';
import type { Json } from '../support/json';
import { namespace, withMetadata } from './objects';
import { readSample } from './samples';

export const [POLICY, BINDING] = yaml.loadAll(readSample('deploy/deletion-guard.yaml')) as Json[];
export const GUARDED = { labels: { 'database-safety/guarded': 'true' } };
export const SHOP = withMetadata(namespace(), GUARDED);

/** The guard as shipped, in force in the namespace `shop`. */
export const GUARD = [POLICY, BINDING, SHOP];

export function allowed(object: Json, name = (object.metadata as Json).name): Json {
  const { annotations } = object.metadata as Json;
  return withMetadata(object, {
    annotations: { ...(annotations as Json), 'database-safety/allow-delete': name },
  });
}

export function withSpec(object: Json, spec: Json): Json {
  return { ...object, spec: { ...(object.spec as Json), ...spec } };
}

export const WARNING = withSpec(BINDING, { validationActions: ['Warn', 'Audit'] });
