import { cnpgCrds } from '../../lab/crds.ts';
import { KubeCluster } from '../../lab/KubeCluster.ts';
import { eventually } from '../../lab/eventually.ts';
import { LARGE, SERVICES, SMALL } from './fleets.ts';
import { deployment, STORAGE_CLASS } from './objects.ts';
import { Portal } from './Portal.ts';
import { seed } from './seed.ts';
import { Turnstile } from './Turnstile.ts';

function once<T>(work: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => (result ??= work());
}

export async function untilSynced(portal: Portal): Promise<Portal> {
  await eventually(
    async () => {
      if (!(await portal.isSynced()))
        throw new Error(`The ${portal.size.name} fleet did not sync.`);
    },
    { intervalMs: 200, timeoutMs: 180_000 },
  );
  return portal;
}

/** The servers that the backend's parts share. Each starts when it is first needed. */
export class Estate {
  private readonly cluster = new KubeCluster();
  private readonly turnstile = new Turnstile();
  private readonly portals = { small: new Portal(SMALL), large: new Portal(LARGE) };

  /** It holds only the large fleet until the small one is asked for. */
  readonly kube = once(async () => {
    await this.cluster.start([...cnpgCrds(), STORAGE_CLASS]);
    await seed(this.cluster, LARGE);
    return this.cluster;
  });

  /** The large fleet's portal, which reaches no cluster before `letIn`. */
  readonly unsynced = once(async () => {
    await this.turnstile.start((await this.kube()).url);
    await this.portals.large.start({ ...this.cluster.access('reader'), url: this.turnstile.url });
    return this.portals.large;
  });

  readonly letIn = once(() => this.turnstile.open(LARGE.clusters));

  readonly large = once(async () => {
    const portal = await this.unsynced();
    await this.letIn();
    return untilSynced(portal);
  });

  readonly small = once(async () => {
    await seed(await this.kube(), SMALL);
    await this.cluster.admin.apply(...SERVICES.map(deployment));
    // The Kubernetes plugin reads kinds that our role does not grant.
    await this.portals.small.start(this.cluster.access('admin'));
    return untilSynced(this.portals.small);
  });

  async stop(): Promise<void> {
    for (const server of [...Object.values(this.portals), this.turnstile, this.cluster])
      await server.stop();
  }
}
