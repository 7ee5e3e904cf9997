import type { KnownDatabase } from '../model/Assessment';
import type { ClusterView } from '../model/ClusterView';
import type { Resource } from '../model/Plan';
import type { Registry } from '../model/Registry';
import type { Origin } from './know';

/** What a plan is joined with. */
export interface Surroundings {
  origin: Origin;
  registry: Registry;
  /** The clusters that the plan may touch. */
  clusters: ClusterView[];
  /** The same, for reads that no verdict rests on. */
  clustersAside: ClusterView[];
  /** Stands in where it is not known which cluster that is. */
  noCluster: ClusterView;
  /** The tool that remedies are for, where the user has said. */
  tool?: string;
  /** The root's resources as earlier JSON plans showed them. */
  remembered?(): Resource[] | undefined;
  /** Databases of other roots that depend on a handle. */
  usersElsewhere?(handle: string): KnownDatabase[];
  /** The live object that manages the cloud database with an ARN. */
  managerOf(arn: string): KnownDatabase | undefined;
}
