import type { Assessment, Setting } from '../databases/Assessment';
import type { Json } from '../support/json';
import type { Shape } from '../support/shape';
import type { ClusterView } from './ClusterView';
import { kindKey, type KubeObject } from './KubeObject';

/** An object as the cluster has it, or only as a plan describes it. */
export interface Sighting {
  object: KubeObject;
  cluster: ClusterView;
  /** `partial` is a plan's text that leaves unchanged fields out. */
  seen: 'live' | 'planned' | 'partial';
}

/** What a container takes with it, one level down. */
export interface Contents {
  objects: (Sighting & { doubt?: string; guard?: string })[];
  /** Why there may be more. */
  unseen?: string;
}

interface KindDefinition<Body> {
  group: string;
  kind: string;
  /** Defaults to the kind in lower case with an `s`. */
  plural?: string;
  clusterScoped?: boolean;
  shape?: Shape<Body>;
  /** Derives the body from a raw object. Returning nothing drops the object. */
  prepare?(raw: Json): Json | undefined;
  /** Paths that give the kind away where a plan's text hides it. */
  signature?: string[];
  /** Paths that only suggest it, which is enough to explain an update but not a deletion. */
  hints?: string[];
  /** Index entries by which other objects find this one. */
  links?(body: Body, object: KubeObject): string[];
  /** Whether this object holds or serves data. Defaults to true where there is `assess`. */
  holdsData?(body: Body, object: KubeObject): boolean;
  /** Set where it holds no database, but one's fate depends on whether a cascade takes it too. */
  affectsFate?: boolean;
  assess?(body: Body, sighting: Sighting): Assessment;
  settings?(body: Body, object: KubeObject): Setting[];
  /** Present on kinds whose deletion deletes other objects. */
  contents?(body: Body, sighting: Sighting): Contents;
}

/** A Kubernetes kind that we read. */
export interface Kind<Body = unknown> extends KindDefinition<Body> {
  key: string;
  plural: string;
  is(object: { group: string; kind: string }): boolean;
  bodyOf(object: KubeObject): Body;
}

export function pluralOf(kind: string): string {
  const lower = kind.toLowerCase();
  if (/[^aeiou]y$/.test(lower)) return `${lower.slice(0, -1)}ies`;
  return /(?:s|x|ch|sh)$/.test(lower) ? `${lower}es` : `${lower}s`;
}

export function defineKind<Body extends object>(definition: KindDefinition<Body>): Kind<Body> {
  return {
    ...definition,
    key: kindKey(definition),
    plural: definition.plural ?? pluralOf(definition.kind),
    is: object => object.kind === definition.kind && object.group === definition.group,
    // Every body has been through `shape`, all of whose fields are optional.
    bodyOf: object => (object.body ?? {}) as Body,
  };
}
