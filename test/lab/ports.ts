import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

const handedOut = new Set<number>();

/**
 * A free loopback port. It lies below the ephemeral range, so no outgoing connection takes it
 * while its server starts or restarts.
 */
export async function freePort(): Promise<number> {
  for (let attempt = 0; attempt < 100; attempt++) {
    const port = randomInt(20_000, 32_000);
    if (handedOut.has(port)) continue;
    handedOut.add(port);
    const server = createServer().listen(port, '127.0.0.1');
    if (await once(server, 'listening').catch(() => undefined)) {
      await once(server.close(), 'close');
      return port;
    }
  }
  throw new Error('Found no free port.');
}
