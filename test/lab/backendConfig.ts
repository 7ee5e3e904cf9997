import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Access } from './KubeClient.ts';
import type { Postgres } from './Postgres.ts';
import { scratchFolder } from './workspace.ts';

export interface BackendOptions {
  /** Names of catalog components. Each has its name as its `backstage.io/kubernetes-id`. */
  components: string[];
  /** Who owns them all. */
  owner?: string;
  /** Lays the config over the repository's own, which the built app needs. */
  withApp?: boolean;
  /** The clusters under `kubernetes:`, by name. */
  clusters?: Record<string, Access>;
  /** The plugin's own config. */
  databaseSafety?: object;
  /** Defaults to SQLite in memory. */
  postgres?: Postgres;
}

const catalogFiles = new Map<string, string>();

/** Replicas must name the same file, or each would remove the other's location. */
export function catalogFile(components: string[], owner = 'platform'): string {
  const entities = components.map(name => ({
    apiVersion: 'backstage.io/v1alpha1',
    kind: 'Component',
    metadata: { name, annotations: { 'backstage.io/kubernetes-id': name } },
    spec: { type: 'service', lifecycle: 'production', owner },
  }));
  const content = entities.map(entity => JSON.stringify(entity)).join('\n---\n');
  const path = catalogFiles.get(content) ?? join(scratchFolder('catalog'), 'catalog.yaml');
  if (!catalogFiles.has(content)) writeFileSync(path, content);
  catalogFiles.set(content, path);
  return path;
}

function kubernetesConfig(accesses: Record<string, Access>): object {
  const clusters = Object.entries(accesses).map(([name, { url, ca, token }]) => ({
    name,
    url,
    caData: btoa(ca),
    authProvider: 'serviceAccount',
    serviceAccountToken: token,
  }));
  return {
    serviceLocatorMethod: { type: 'multiTenant' },
    clusterLocatorMethods: [{ type: 'config', clusters }],
  };
}

export function backendConfig(
  { clusters, databaseSafety, postgres }: BackendOptions,
  token: string,
  catalog: string,
): object {
  return {
    // Copying a built app into the database would only slow the start.
    app: { title: 'Lab', disableStaticFallbackCache: true },
    backend: {
      database: postgres
        ? { client: 'pg', connection: postgres.connection }
        : { client: 'better-sqlite3', connection: ':memory:' },
      auth: { externalAccess: [{ type: 'static', options: { token, subject: 'lab' } }] },
    },
    auth: { providers: { guest: {} } },
    permission: { enabled: true },
    catalog: { locations: [{ type: 'file', target: catalog }] },
    kubernetes: clusters && kubernetesConfig(clusters),
    databaseSafety,
  };
}
