import { type KubeObject, objectKey, reduceObject } from '@database-safety/engine/internal';
import { ClusterError, ExpiredListError } from './ClusterError';
import type { Connection } from './Connection';
import type { Target } from './discover';
import { ListSplitter } from './ListSplitter';

interface RawObject {
  metadata?: { name?: string; namespace?: string; resourceVersion?: string };
  code?: number;
}

interface RawList {
  metadata?: { resourceVersion?: string; continue?: string; remainingItemCount?: number };
}

/**
 * One page of a list.
 * @public
 */
export interface Page {
  objects: KubeObject[];
  /** How many items it had, with those that are not kept. */
  count: number;
  resourceVersion: string;
  /** The token of the next page. */
  next?: string;
  /** About how many items follow, where the server says. */
  remaining?: number;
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
/** For each item, so that a slow page is not given up while it arrives. */
const ITEM_TIMEOUT_MS = 20_000;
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

async function fetchPage(
  connection: Connection,
  target: Target,
  next: string | undefined,
  signal: AbortSignal | undefined,
): Promise<Page> {
  const path = pathOf(target, { limit: String(PAGE_SIZE), ...(next ? { continue: next } : {}) });
  const accept = acceptOf(target, 'PartialObjectMetadataList');
  const splitter = new ListSplitter();
  const objects: KubeObject[] = [];
  let count = 0;
  await connection.stream(path, { signal, timeoutMs: ITEM_TIMEOUT_MS, accept }, text => {
    const items = splitter.push(text) as RawObject[];
    objects.push(...items.flatMap(raw => reduce(raw, target) ?? []));
    count += items.length;
    return items.length > 0;
  });
  const metadata = (splitter.end() as RawList | null)?.metadata;
  if (!metadata?.resourceVersion) throw new ClusterError('Its answer is not a list.');
  const { resourceVersion, remainingItemCount: remaining } = metadata;
  return { objects, count, resourceVersion, remaining, next: metadata.continue || undefined };
}

/**
 * Reads the first page of a kind, or the one that `next` names. Where that token has expired, the
 * page may be from a newer state than the first, whose version is still the one to watch from.
 * @public
 */
export function listPage(
  connection: Connection,
  target: Target,
  options: { next?: string; signal?: AbortSignal },
): Promise<Page> {
  const { next, signal } = options;
  return fetchPage(connection, target, next, signal)
    .catch(error => {
      if (!(error instanceof ExpiredListError)) throw error;
      return fetchPage(connection, target, error.next, signal);
    })
    .catch(error => {
      throw ClusterError.from(error);
    });
}

/**
 * Lists a kind page by page.
 * @public
 */
export async function listObjects(
  connection: Connection,
  target: Target,
  onPage: (objects: KubeObject[]) => void,
): Promise<void> {
  let next: string | undefined;
  do {
    const page = await listPage(connection, target, { next });
    onPage(page.objects);
    next = page.next;
  } while (next);
}

function eventOf(line: string, target: Target): WatchEvent {
  const { type, object: raw = {} } = JSON.parse(line) as { type: string; object?: RawObject };
  // An expired version arrives as an event inside a successful response.
  if (type === 'ERROR') throw ClusterError.ofStatus(raw.code ?? 500);
  const { name, namespace = '', resourceVersion } = raw.metadata ?? {};
  if (type === 'BOOKMARK') return { resourceVersion };
  if (!name) throw new ClusterError('Its answer is not a watch.');
  return {
    resourceVersion,
    key: objectKey({ ...target.kind, namespace, name }),
    object: type === 'DELETED' ? undefined : reduce(raw, target),
  };
}

/**
 * Watches a kind from a version until the server ends the watch, after `seconds`. It times out
 * sooner if `bookmarkWithinMs` passes without a bookmark.
 * @public
 */
export async function watchObjects(
  connection: Connection,
  target: Target,
  options: {
    resourceVersion: string;
    seconds: number;
    bookmarkWithinMs: number;
    signal?: AbortSignal;
  },
  onEvent: (event: WatchEvent) => void,
): Promise<void> {
  const { resourceVersion, seconds, bookmarkWithinMs, signal } = options;
  const path = pathOf(target, {
    watch: '1',
    allowWatchBookmarks: 'true',
    resourceVersion,
    timeoutSeconds: String(seconds),
  });
  const accept = acceptOf(target, 'PartialObjectMetadata');
  const timeoutMs = Math.min(seconds * 1_000, bookmarkWithinMs) + WATCH_GRACE_MS;
  let rest = '';
  await connection.stream(path, { signal, timeoutMs, accept }, text => {
    const lines = text.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    let hasBookmark = false;
    for (const line of lines.filter(Boolean)) {
      const event = eventOf(line, target);
      hasBookmark ||= !event.key;
      onEvent(event);
    }
    return hasBookmark;
  });
  if (rest.trim()) throw new ClusterError('Its answer is cut off or is not JSON.');
}
