import type { TypeTable } from '../cloud/TypeTable';
import type { ClusterView } from '../kubernetes/ClusterView';
import type { Resource } from '../plans/Plan';
import type { KnownDatabase, Origin } from './KnownDatabase';

/** What a plan is joined with. */
export interface Surroundings {
  origin: Origin;
  types: TypeTable;
  /** The clusters that the plan may touch. */
  clusters: ClusterView[];
  /** The same, for reads that no verdict rests on. */
  clustersAside: ClusterView[];
  /** Stands in where it is not known which cluster that is. */
  noCluster: ClusterView;
  tool?: 'terraform' | 'tofu' | 'terragrunt';
  /** The root's resources as earlier JSON plans showed them. */
  remembered?: Resource[];
  /** Databases of other roots that depend on a handle. */
  usersElsewhere?(handle: string): KnownDatabase[];
  /** The live object that manages the cloud database with an ARN. */
  managerOf(arn: string): KnownDatabase | undefined;
}
