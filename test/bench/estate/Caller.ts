import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';

/** Calls a backend. Not with `fetch`, whose own cost is a good part of a quick answer's. */
export class Caller {
  private readonly url: string;
  private readonly agent = new Agent({ keepAlive: true, timeout: 4_000 });

  constructor(url: string) {
    this.url = url;
  }

  async json<T>(path: string, token: string, body?: string | Buffer): Promise<T> {
    return JSON.parse(await this.text(path, token, body));
  }

  async text(path: string, token: string, body?: string | Buffer): Promise<string> {
    const type = typeof body === 'string' ? 'application/json' : 'application/octet-stream';
    const options = {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': type },
      agent: this.agent,
      signal: AbortSignal.timeout(180_000),
    };
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      request(this.url + path, options, resolve)
        .on('error', reject)
        .end(body),
    );
    const answer = await text(response);
    if ((response.statusCode ?? 500) < 300) return answer;
    throw new Error(`${path} answered ${response.statusCode}: ${answer.slice(0, 500)}`);
  }

  close(): void {
    this.agent.destroy();
  }
}
