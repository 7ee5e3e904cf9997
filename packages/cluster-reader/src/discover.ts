import { type CollectedKind, collectedKinds } from '@database-safety/engine/internal';
import { ClusterError } from './ClusterError';
import type { Connection } from './Connection';

/**
 * A kind that a cluster serves, in one namespace or in all.
 * @public
 */
export interface Target {
  kind: CollectedKind;
  apiVersion: string;
  namespace?: string;
}

interface GroupList {
  groups?: {
    name: string;
    preferredVersion?: { groupVersion: string };
    versions?: { groupVersion: string }[];
  }[];
}

const TIMEOUT_MS = 10_000;

/** Every cluster serves these as `v1`. */
const BUILT_IN_GROUPS = ['', 'apps', 'storage.k8s.io', 'apiextensions.k8s.io'];

async function servedPlurals(
  connection: Connection,
  apiVersion: string,
  signal?: AbortSignal,
): Promise<string[]> {
  try {
    const list = await connection.get<{ resources?: { name: string }[] }>(`/apis/${apiVersion}`, {
      signal,
      timeoutMs: TIMEOUT_MS,
    });
    return list.resources?.map(({ name }) => name) ?? [];
  } catch (error) {
    if ((error as ClusterError).status === 404) return [];
    throw error;
  }
}

/**
 * Finds which of the kinds that we read a cluster serves. A missing CRD is normal.
 * @public
 */
export async function discover(
  connection: Connection,
  namespaces?: string[],
  signal?: AbortSignal,
): Promise<Target[]> {
  const { groups } = await connection.get<GroupList>('/apis', { signal, timeoutMs: TIMEOUT_MS });
  if (!groups?.length) throw new ClusterError('It does not answer as a Kubernetes API server.');
  const served = new Map<CollectedKind, string>();
  for (const { name, preferredVersion, versions = [] } of groups.filter(
    group => !BUILT_IN_GROUPS.includes(group.name),
  )) {
    // A group's preferred version need not have all of its kinds.
    for (const apiVersion of new Set(
      [preferredVersion ?? [], versions].flat().map(one => one.groupVersion),
    )) {
      const wanted = collectedKinds.filter(kind => kind.group === name && !served.has(kind));
      const plurals = wanted.length ? await servedPlurals(connection, apiVersion, signal) : [];
      for (const kind of wanted.filter(({ plural }) => plurals.includes(plural)))
        served.set(kind, apiVersion);
    }
  }
  // Deployments are read only to find ACK's controllers.
  const hasAck = [...served.keys()].some(({ group }) => group.endsWith('.services.k8s.aws'));
  for (const kind of collectedKinds.filter(
    ({ group }) => BUILT_IN_GROUPS.includes(group) && (hasAck || group !== 'apps'),
  )) {
    served.set(kind, kind.group ? `${kind.group}/v1` : 'v1');
  }
  return [...served].flatMap(([kind, apiVersion]) =>
    kind.clusterScoped || !namespaces
      ? { kind, apiVersion }
      : namespaces.map(namespace => ({ kind, apiVersion, namespace })),
  );
}

/**
 * Whether a kind's CRD is really gone. An API server that has just started also leaves it out of
 * discovery, and its databases must not then count as deleted.
 * @public
 */
export async function isUninstalled(
  connection: Connection,
  kind: CollectedKind,
  signal?: AbortSignal,
): Promise<boolean> {
  if (BUILT_IN_GROUPS.includes(kind.group)) return true;
  const path = `/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${kind.plural}.${kind.group}`;
  return connection.get(path, { signal, timeoutMs: TIMEOUT_MS }).then(
    () => false,
    (error: ClusterError) => error.status === 404,
  );
}
