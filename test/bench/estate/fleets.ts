/** Each of a fleet's clusters is one namespace of the shared API server, and has its name. */
export interface FleetSize {
  name: string;
  clusters: number;
  databasesEach: number;
}

export const SMALL: FleetSize = { name: 'small', clusters: 5, databasesEach: 200 };
export const LARGE: FleetSize = { name: 'large', clusters: 20, databasesEach: 500 };

/** The services whose pages are viewed. In either fleet, each has a database in five clusters. */
export const SERVICES = Array.from({ length: 50 }, (_, number) => `service-${number}`);
export const DATABASES_OF_A_SERVICE = 5;
/** These share all other databases. */
const TENANTS = Array.from({ length: 50 }, (_, number) => `tenant-${number}`);
export const COMPONENTS = [...SERVICES, ...TENANTS];

export function clusterNames({ name, clusters }: FleetSize): string[] {
  return Array.from({ length: clusters }, (_, number) => `${name}-${number}`);
}

export function componentOf(cluster: number, database: number): string {
  return (
    (cluster < DATABASES_OF_A_SERVICE && SERVICES[database]) || TENANTS[database % TENANTS.length]
  );
}

export function databaseName(cluster: number, database: number): string {
  return `${componentOf(cluster, database)}-pg-${cluster}-${database}`;
}
