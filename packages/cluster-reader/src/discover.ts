import {
  type CollectedKind,
  collectedKinds,
  isWorthExploring,
  isWorthListing,
  kindKey,
  type Coverage,
  resourceName,
} from '@database-safety/engine/internal';
import { createHash } from 'node:crypto';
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

interface Served {
  name: string;
  kind: string;
  namespaced?: boolean;
}

const TIMEOUT_MS = 10_000;

/** Every cluster serves these as `v1`. */
const BUILT_IN_GROUPS = ['', 'apps', 'storage.k8s.io', 'apiextensions.k8s.io'];

async function servedIn(
  connection: Connection,
  apiVersion: string,
  signal?: AbortSignal,
): Promise<Served[]> {
  try {
    const list = await connection.get<{ resources?: Served[] }>(`/apis/${apiVersion}`, {
      signal,
      timeoutMs: TIMEOUT_MS,
    });
    return list.resources?.filter(({ name }) => !name.includes('/')) ?? [];
  } catch (error) {
    if ((error as ClusterError).status === 404) return [];
    throw error;
  }
}

async function wantedIn(
  connection: Connection,
  apiVersion: string,
  wanted: CollectedKind[],
  signal?: AbortSignal,
): Promise<CollectedKind[]> {
  const served = wanted.length ? await servedIn(connection, apiVersion, signal) : [];
  return wanted.filter(({ plural }) => served.some(({ name }) => name === plural));
}

/** The kinds of another operator that may hold a database. */
function otherKinds(group: string, served: Served[]): CollectedKind[] {
  return served
    .map(({ name, kind, namespaced }) => ({
      key: kindKey({ group, kind }),
      group,
      kind,
      plural: name,
      clusterScoped: !namespaced,
      isDatabase: false,
      optional: true,
    }))
    .filter(isWorthListing);
}

/**
 * Finds which of the kinds that we read a cluster serves, and other operators' databases. A missing CRD is normal.
 * @public
 */
export async function discover(
  connection: Connection,
  namespaces?: string[],
  signal?: AbortSignal,
): Promise<Target[]> {
  const { groups } = await connection.get<GroupList>('/apis', { signal, timeoutMs: TIMEOUT_MS });
  if (!groups?.length) throw new ClusterError('It does not answer as a Kubernetes API server.');
  const served = new Map<string, { kind: CollectedKind; apiVersion: string }>();
  for (const { name, preferredVersion, versions = [] } of groups.filter(
    group => !BUILT_IN_GROUPS.includes(group.name),
  )) {
    // A group's preferred version need not have all of its kinds.
    for (const apiVersion of new Set(
      [preferredVersion ?? [], versions].flat().map(one => one.groupVersion),
    )) {
      const wanted = collectedKinds.filter(kind => kind.group === name && !served.has(kind.key));
      const found = isWorthExploring(name)
        ? // Another's API that is down must not keep the rest from being read.
          otherKinds(name, await servedIn(connection, apiVersion, signal).catch(() => []))
        : await wantedIn(connection, apiVersion, wanted, signal);
      for (const kind of found.filter(({ key }) => !served.has(key)))
        served.set(kind.key, { kind, apiVersion });
    }
  }
  // The deletion policy of ACK's databases is in its controllers' Deployments.
  const hasAck = [...served.values()].some(({ kind }) => kind.group.endsWith('.services.k8s.aws'));
  for (const kind of collectedKinds.filter(({ group }) => BUILT_IN_GROUPS.includes(group))) {
    served.set(kind.key, {
      kind: hasAck && kind.kind === 'Deployment' ? { ...kind, optional: false } : kind,
      apiVersion: kind.group ? `${kind.group}/v1` : 'v1',
    });
  }
  return [...served.values()].flatMap(({ kind, apiVersion }) =>
    kind.clusterScoped || !namespaces
      ? { kind, apiVersion }
      : namespaces.map(namespace => ({ kind, apiVersion, namespace })),
  );
}

/**
 * Changes when the kinds that a cluster serves do, and takes one request. A server from before
 * Kubernetes 1.27 tells only of its groups.
 * @public
 */
export async function discoveryDigest(
  connection: Connection,
  signal?: AbortSignal,
): Promise<string> {
  const accept = ['v2', 'v2beta1']
    .map(version => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`)
    .concat('application/json')
    .join();
  const hash = createHash('sha256');
  await connection.stream('/apis', { signal, timeoutMs: TIMEOUT_MS, accept }, text => {
    hash.update(text);
    return false;
  });
  return hash.digest('hex');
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

/**
 * Whether a failure only means that the role leaves out a kind which it need not have.
 * @public
 */
export function isLeftOut({ kind }: Target, error: ClusterError): boolean {
  return kind.optional && error.status === 403;
}

/**
 * What a cluster's state covers, given which of its targets the role leaves out.
 * @public
 */
export function coverageOfTargets(targets: Target[], leftOut: Target[]): Coverage {
  const namesOf = (some: Target[]): string[] =>
    [...new Set(some.map(({ kind }) => resourceName(kind)))].sort();
  const forbidden = namesOf(leftOut);
  const others = targets.filter(({ kind }) => isWorthListing(kind));
  return { forbidden, otherKinds: namesOf(others).filter(name => !forbidden.includes(name)) };
}
