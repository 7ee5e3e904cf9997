import { once } from 'node:events';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { eventually } from './eventually.ts';

export interface Manifest {
  apiVersion: string;
  kind: string;
  metadata: { name: string; namespace?: string; [field: string]: unknown };
  [field: string]: unknown;
}

export interface Access {
  url: string;
  /** PEM. */
  ca: string;
  token: string;
}

/** Writes objects through the API itself: starting kubectl would drown the delays measured. */
export class KubeClient {
  private readonly access: Access;
  private readonly plurals = new Map<string, string>();

  constructor(access: Access) {
    this.access = access;
  }

  /** Creates or updates each object, with its `status` if it has one. */
  async apply(...manifests: Manifest[]): Promise<void> {
    for (const manifest of manifests) {
      const path = await this.pathOf(manifest);
      for (const target of manifest.status ? [path, `${path}/status`] : [path]) {
        await this.call('PATCH', `${target}?fieldManager=lab&force=true`, manifest);
      }
    }
  }

  async get(manifest: Manifest): Promise<Manifest> {
    return JSON.parse(await this.call('GET', await this.pathOf(manifest)));
  }

  async delete(manifest: Manifest): Promise<void> {
    await this.call('DELETE', await this.pathOf(manifest));
  }

  /** Returns the body. Throws unless the status is 2xx. */
  async call(method: string, path: string, body?: object): Promise<string> {
    const { url, ca, token } = this.access;
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': method === 'PATCH' ? 'application/apply-patch+yaml' : 'application/json',
    };
    const signal = AbortSignal.timeout(60_000);
    // No pooled connections, which a restart would leave dead.
    const sent = request(url + path, { method, headers, ca, signal, agent: false });
    const [response] = await once(sent.end(JSON.stringify(body)), 'response');
    const answer = await text(response);
    if (response.statusCode < 300) return answer;
    throw new Error(`${method} ${path} answered ${response.statusCode}: ${answer}`);
  }

  /** Waits for a kind that was just defined to be served. */
  async pathOf({ apiVersion, kind, metadata: { name, namespace } }: Manifest): Promise<string> {
    const base = `/${apiVersion.includes('/') ? 'apis' : 'api'}/${apiVersion}`;
    const key = `${base} ${kind}`;
    const plural = this.plurals.get(key) ?? (await eventually(() => this.discover(base, kind)));
    this.plurals.set(key, plural);
    return `${base}${namespace ? `/namespaces/${namespace}` : ''}/${plural}/${name}`;
  }

  private async discover(base: string, kind: string): Promise<string> {
    const resources: { name: string; kind: string }[] = JSON.parse(
      await this.call('GET', base),
    ).resources;
    const resource = resources.find(one => one.kind === kind && !one.name.includes('/'));
    if (!resource) throw new Error(`${base} does not serve ${kind}.`);
    return resource.name;
  }
}
