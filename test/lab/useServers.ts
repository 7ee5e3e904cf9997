import { after, before } from 'node:test';

/** Starts servers for the tests of one file, and stops them, last first, however those end. */
export function useServers(servers: { stop(): Promise<void> }[], start: () => Promise<void>): void {
  before(start);
  after(async () => {
    for (const server of servers.toReversed()) await server.stop();
  });
}
