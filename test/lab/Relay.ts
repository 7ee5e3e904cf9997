import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { Agent, request } from 'node:https';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import type { Access } from './KubeClient.ts';

/** One request that reached the relay. */
export interface Exchange {
  method: string;
  url: URL;
  isWatch: boolean;
  startedAt: number;
  endedAt?: number;
  status?: number;
  /** The API server refused the resource version. */
  isExpired?: boolean;
}

/** What to do instead of passing a request on: drop it, never answer, or answer with a status. */
export type Fault = 'reset' | 'silence' | number;

export type Interceptor = (exchange: Exchange) => Fault | void | Promise<Fault | void>;

/** Stands between a backend and an API server, to record the requests and to break them. */
export class Relay {
  url = '';
  readonly exchanges: Exchange[] = [];
  private target!: Access;
  private interceptor?: Interceptor;
  private readonly agent = new Agent({ keepAlive: true });
  private readonly server = createServer({ keepAliveTimeout: 0 }, (incoming, outgoing) =>
    this.handle(incoming, outgoing),
  );

  async start(target: Access): Promise<void> {
    this.target = target;
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** The target's access, by way of this relay. */
  get access(): Access {
    return { ...this.target, url: this.url };
  }

  /** Applies to later requests. The interceptor may also delay one, or edit its `url`. */
  intercept(interceptor: Interceptor): void {
    this.interceptor = interceptor;
  }

  heal(): void {
    this.interceptor = undefined;
  }

  dropConnections(): void {
    this.server.closeAllConnections();
  }

  async stop(): Promise<void> {
    this.server.close();
    this.dropConnections();
    this.agent.destroy();
  }

  private async handle(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    // Joined as text, so that no path can name another host.
    const url = new URL(this.target.url + incoming.url);
    const exchange: Exchange = {
      method: incoming.method ?? '',
      url,
      isWatch: url.searchParams.has('watch'),
      startedAt: Date.now(),
    };
    this.exchanges.push(exchange);
    outgoing.once('close', () => (exchange.endedAt = Date.now()));
    const fault = await this.interceptor?.(exchange);
    if (exchange.endedAt) return;
    if (fault === undefined) this.forward(exchange, incoming, outgoing);
    else if (fault === 'reset') outgoing.destroy();
    else if (fault !== 'silence') {
      exchange.status = fault;
      outgoing.writeHead(fault, { 'content-type': 'application/json', 'retry-after': '1' });
      outgoing.end(JSON.stringify({ kind: 'Status', status: 'Failure', code: fault }));
    }
  }

  private forward(exchange: Exchange, incoming: IncomingMessage, outgoing: ServerResponse): void {
    const { method, url } = exchange;
    const headers = { ...incoming.headers, host: url.host, connection: 'keep-alive' };
    const sent = request(url, { method, headers, ca: this.target.ca, agent: this.agent });
    sent.on('error', () => outgoing.destroy());
    sent.once('response', answer => {
      exchange.status = answer.statusCode;
      outgoing.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
      pipeline(answer, outgoing, () => {});
      // On a watch, the refusal is an event in a response with status 200.
      answer.on('data', (chunk: Buffer) => (exchange.isExpired ||= chunk.includes('"code":410')));
    });
    outgoing.once('close', () => outgoing.writableFinished || sent.destroy());
    incoming.pipe(sent);
  }
}
