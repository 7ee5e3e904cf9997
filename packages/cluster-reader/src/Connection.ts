import type { KubeConfig } from '@kubernetes/client-node';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { json } from 'node:stream/consumers';
import { ClusterError, ExpiredListError } from './ClusterError';
import { inSlice } from './inSlice';

/**
 * @public
 */
export interface RequestOptions {
  signal?: AbortSignal;
  timeoutMs: number;
  accept?: string;
}

/**
 * Read-only HTTP to one API server. The client library supplies TLS and credentials; its informer
 * is not used, as that stops for good on most errors and neither pages nor times out.
 * @public
 */
export class Connection {
  static async fromKubeconfig(path: string, context?: string): Promise<Connection> {
    const { KubeConfig } = await import('@kubernetes/client-node');
    const config = new KubeConfig();
    try {
      config.loadFromFile(path);
    } catch (error) {
      // The parser's own message would quote credentials.
      throw new ClusterError(
        `The kubeconfig cannot be read (${(error as NodeJS.ErrnoException).code ?? 'it is malformed'}).`,
      );
    }
    if (context) config.setCurrentContext(context);
    if (!config.getCurrentCluster())
      throw new ClusterError(
        `The kubeconfig has no ${context ? `context ${context}` : 'current context'}.`,
      );
    return new Connection(config, {});
  }

  /** Goes through the proxy of Backstage's Kubernetes backend, which swaps in the credentials. */
  static async throughProxy(options: {
    url: string;
    token: string;
    cluster: string;
  }): Promise<Connection> {
    const { KubeConfig } = await import('@kubernetes/client-node');
    const { url: server, token, cluster: name } = options;
    const config = new KubeConfig();
    // The client refuses an http: URL without this.
    config.loadFromClusterAndUser(
      { name, server, skipTLSVerify: server.startsWith('http:') },
      { name: 'backstage', token },
    );
    return new Connection(config, { 'Backstage-Kubernetes-Cluster': name });
  }

  private constructor(
    private readonly config: KubeConfig,
    private readonly headers: Record<string, string>,
  ) {}

  get contextName(): string {
    return this.config.getCurrentContext();
  }

  get server(): string {
    return this.config.getCurrentCluster()?.server.replace(/\/$/, '') ?? '';
  }

  async get<T>(path: string, options: RequestOptions): Promise<T> {
    return this.request(path, options, async response => (await json(response)) as T);
  }

  /**
   * Passes on a response's text as it arrives, and resolves at its clean end. The timeout starts
   * again whenever `onText` returns true.
   */
  async stream(
    path: string,
    options: RequestOptions,
    onText: (text: string) => boolean,
  ): Promise<void> {
    await this.request(path, options, async (response, timer) => {
      for await (const text of response.setEncoding('utf8')) {
        if (await inSlice(() => onText(text))) timer.refresh();
      }
    });
  }

  private async request<T>(
    path: string,
    { signal, timeoutMs, accept }: RequestOptions,
    read: (response: IncomingMessage, timer: NodeJS.Timeout) => Promise<T>,
  ): Promise<T> {
    const timeout = new AbortController();
    const deadline = timeout.signal;
    const timer = setTimeout(() => timeout.abort(), timeoutMs);
    const options: https.RequestOptions = {
      signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
      // Backstage's compression would hold a watch's events back.
      headers: {
        ...this.headers,
        Accept: accept ?? 'application/json',
        'Accept-Encoding': 'identity',
      },
    };
    try {
      await this.config.applyToHTTPSOptions(options);
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        (this.server.startsWith('http:') ? http : https)
          .get(this.server + path, options, resolve)
          .on('error', reject);
      });
      if (response.statusCode === 200) return await read(response, timer);
      if (response.statusCode === 410)
        throw ExpiredListError.of(await json(response).catch(() => undefined));
      response.destroy();
      throw ClusterError.ofStatus(response.statusCode ?? 0, response.headers['retry-after']);
    } catch (error) {
      throw ClusterError.from(deadline.aborted ? deadline.reason : error);
    } finally {
      clearTimeout(timer);
    }
  }
}
