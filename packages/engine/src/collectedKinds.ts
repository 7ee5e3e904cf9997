import { kinds } from './kubernetes/kinds';

/** A Kubernetes kind to read from clusters. */
export interface CollectedKind {
  key: string;
  group: string;
  kind: string;
  plural: string;
  clusterScoped: boolean;
  isDatabase: boolean;
}

/** Every kind that a rule reads. */
export const collectedKinds: CollectedKind[] = kinds.map(
  ({ key, group, kind, plural, clusterScoped = false, assess }) => ({
    key,
    group,
    kind,
    plural,
    clusterScoped,
    isDatabase: Boolean(assess),
  }),
);
