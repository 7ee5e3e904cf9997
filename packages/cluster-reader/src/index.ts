/**
 * Lists and watches Kubernetes objects for the Database Safety backend and CLI.
 *
 * @packageDocumentation
 */
export { ClusterError } from './ClusterError';
export { Connection, type RequestOptions } from './Connection';
export { discover, isUninstalled, type Target } from './discover';
export { listObjects, type WatchEvent, watchObjects } from './objects';
