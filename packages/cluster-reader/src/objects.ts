import { type KubeObject, objectKey, reduceObject } from '@database-safety/engine/internal';
import { ClusterError } from './ClusterError';
import type { Connection } from './Connection';
import type { Target } from './discover';

interface RawObject {
  metadata?: { name?: string; namespace?: string; resourceVersion?: string };
  code?: number;
}

interface RawList {
  metadata?: { resourceVersion?: string; continue?: string };
  items?: RawObject[];
}

/**
 * A change that a watch has seen. A bookmark has no `key`; a deletion has no `object`.
 * @public
 */
export interface WatchEvent {
  resourceVersion?: string;
  key?: string;
  object?: KubeObject;
}

const PAGE_SIZE = 500;
const PAGE_TIMEOUT_MS = 20_000;
/** How long after its own timeout a silent watch counts as hung. */
const WATCH_GRACE_MS = 5_000;

function pathOf({ kind, apiVersion, namespace }: Target, query: Record<string, string>): string {
  const within = namespace ? `/namespaces/${encodeURIComponent(namespace)}` : '';
  return `/${kind.group ? 'apis' : 'api'}/${apiVersion}${within}/${kind.plural}?${new URLSearchParams(query)}`;
}

/** A CRD's schema runs to megabytes, and only its metadata matters. */
function acceptOf({ kind }: Target, as: string): string | undefined {
  return kind.kind === 'CustomResourceDefinition'
    ? `application/json;as=${as};g=meta.k8s.io;v=v1`
    : undefined;
}

/** Items of built-in lists do not name their kind. */
function reduce(raw: RawObject, { kind, apiVersion }: Target): KubeObject | undefined {
  return reduceObject({ ...raw, apiVersion, kind: kind.kind });
}

/**
 * Lists a kind page by page, and returns the version to watch from.
 * @public
 */
export async function listObjects(
  connection: Connection,
  target: Target,
  onPage: (objects: KubeObject[]) => void | Promise<void>,
  signal?: AbortSignal,
): Promise<string> {
  const options = {
    signal,
    timeoutMs: PAGE_TIMEOUT_MS,
    accept: acceptOf(target, 'PartialObjectMetadataList'),
  };
  let next: string | undefined;
  for (;;) {
    const query = { limit: String(PAGE_SIZE), ...(next ? { continue: next } : {}) };
    const { items, metadata } = await connection.get<RawList>(pathOf(target, query), options);
    if (!metadata?.resourceVersion) throw new ClusterError('Its answer is not a list.');
    await onPage((items ?? []).flatMap(raw => reduce(raw, target) ?? []));
    next = metadata.continue;
    if (!next) return metadata.resourceVersion;
  }
}

/**
 * Watches a kind from a version until the server ends the watch, after `seconds`.
 * @public
 */
export async function watchObjects(
  connection: Connection,
  target: Target,
  options: { resourceVersion: string; seconds: number; signal?: AbortSignal },
  onEvent: (event: WatchEvent) => void,
): Promise<void> {
  const { resourceVersion, seconds, signal } = options;
  const path = pathOf(target, {
    watch: '1',
    allowWatchBookmarks: 'true',
    resourceVersion,
    timeoutSeconds: String(seconds),
  });
  const accept = acceptOf(target, 'PartialObjectMetadata');
  await connection.stream(
    path,
    { signal, timeoutMs: seconds * 1_000 + WATCH_GRACE_MS, accept },
    line => {
      const { type, object: raw = {} } = JSON.parse(line) as { type: string; object?: RawObject };
      // An expired version arrives as an event inside a successful response.
      if (type === 'ERROR') throw ClusterError.ofStatus(raw.code ?? 500);
      const { name, namespace = '', resourceVersion: version } = raw.metadata ?? {};
      onEvent({
        resourceVersion: version,
        key:
          type === 'BOOKMARK' || !name ? undefined : objectKey({ ...target.kind, namespace, name }),
        object: type === 'DELETED' ? undefined : reduce(raw, target),
      });
    },
  );
}
