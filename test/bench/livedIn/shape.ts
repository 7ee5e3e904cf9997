/** An estate that has been in use for a year. The smaller has a tenth of everything. */
export interface Shape {
  name: string;
  /** Each has one service, three CloudNativePG and three RDS databases, and three pending plans. */
  roots: number;
  backups: number;
  /** Half of them claims and half volumes, none of which holds a database. */
  unrelated: number;
  entities: number;
  applicationResources: number;
}

export const LARGER: Shape = {
  name: 'larger',
  roots: 1_000,
  backups: 73_000,
  unrelated: 20_000,
  entities: 10_000,
  applicationResources: 5_000,
};

export const SMALLER: Shape = {
  name: 'smaller',
  roots: 100,
  backups: 7_300,
  unrelated: 2_000,
  entities: 1_000,
  applicationResources: 500,
};

export const PER_ROOT = 3;
/** The first holds half of the estate. `dev` is empty. */
export const CLUSTERS = ['prod-0', 'prod-1', 'prod-2', 'prod-3'];

export const serviceName = (root: number): string => `service-${root}`;

export function clusterOf(root: number): string {
  return CLUSTERS[root % 2 ? 1 + (root % 3) : 0];
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function entity(kind: string, name: string, relations: Record<string, string>): object {
  return {
    apiVersion: 'backstage.io/v1alpha1',
    kind,
    metadata: {
      name,
      namespace: 'default',
      annotations: kind === 'Component' ? { 'backstage.io/kubernetes-id': name } : {},
    },
    relations: Object.entries(relations).map(([type, group]) => ({
      type,
      targetRef: `group:default/${group}`,
    })),
  };
}

/** Teams of fifty components, all under the group `company`. */
export function catalogOf({ entities }: Shape): object[] {
  const teams = entities / 50;
  return [
    entity('Group', 'company', {}),
    ...times(teams, team => entity('Group', `team-${team}`, { childOf: 'company' })),
    ...times(entities - teams - 1, number =>
      entity('Component', serviceName(number), { ownedBy: `team-${number % teams}` }),
    ),
  ];
}
