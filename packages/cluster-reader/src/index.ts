/**
 * Lists and watches Kubernetes objects for the Database Safety backend and CLI.
 *
 * @packageDocumentation
 */
export { ClusterError } from './ClusterError';
export { Connection, type RequestOptions } from './Connection';
export {
  coverageOfTargets,
  discover,
  discoveryDigest,
  isLeftOut,
  isUninstalled,
  type Target,
} from './discover';
export { listObjects, listPage, type Page, type WatchEvent, watchObjects } from './objects';
