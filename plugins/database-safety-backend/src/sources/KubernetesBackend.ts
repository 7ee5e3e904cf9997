import type { AuthService, DiscoveryService } from '@backstage/backend-plugin-api';
import { ClusterError, Connection } from '@database-safety/cluster-reader';

export interface ListedCluster {
  name: string;
  authProvider?: string;
}

const PROVIDERS_THAT_NEED_A_USER = ['google', 'oidc', 'aks'];

/** Backstage's Kubernetes backend, which knows the clusters and holds their credentials. */
export class KubernetesBackend {
  constructor(
    private readonly auth: AuthService,
    private readonly discovery: DiscoveryService,
  ) {}

  async listClusters(): Promise<ListedCluster[]> {
    const { url, token } = await this.access();
    const response = await fetch(`${url}/clusters`, {
      headers: { authorization: `Bearer ${token}` },
      signal: AbortSignal.timeout(10_000),
    });
    if (!response.ok) throw ClusterError.ofStatus(response.status);
    return ((await response.json()) as { items: ListedCluster[] }).items;
  }

  async connect({ name, authProvider = '' }: ListedCluster): Promise<Connection> {
    if (PROVIDERS_THAT_NEED_A_USER.includes(authProvider)) {
      throw new ClusterError(
        `Its sign-in (${authProvider}) needs a user. Give it a \`kubeconfig\` under \`databaseSafety.clusters\`.`,
      );
    }
    const { url, token } = await this.access();
    return Connection.throughProxy({ url: `${url}/proxy`, token, cluster: name });
  }

  private async access(): Promise<{ url: string; token: string }> {
    const onBehalfOf = await this.auth.getOwnServiceCredentials();
    const { token } = await this.auth.getPluginRequestToken({
      onBehalfOf,
      targetPluginId: 'kubernetes',
    });
    return { url: await this.discovery.getBaseUrl('kubernetes'), token };
  }
}
