import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { eventually } from '../../lab/eventually.ts';

/** Keeps a backend from the API server until it has started, so that a first sync is timed alone. */
export class Turnstile {
  url = '';
  private targetPort = 0;
  private admit = (socket: Socket): unknown => socket.destroy();
  private readonly server = createServer({ noDelay: true }, socket =>
    this.admit(socket.on('error', () => {})),
  );

  async start(targetUrl: string): Promise<void> {
    this.targetPort = Number(new URL(targetUrl).port);
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `https://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Waits until so many connections are queueing, then lets them and all later ones through. */
  async open(connections: number): Promise<void> {
    const queue: Socket[] = [];
    this.admit = socket => queue.push(socket);
    await eventually(() => {
      if (queue.length < connections) throw new Error('Not every cluster was tried again.');
    });
    this.admit = socket => {
      const target = connect({ host: '127.0.0.1', port: this.targetPort, noDelay: true });
      pipeline(socket, target, socket, () => {});
    };
    queue.forEach(this.admit);
  }

  async stop(): Promise<void> {
    this.server.close();
  }
}
