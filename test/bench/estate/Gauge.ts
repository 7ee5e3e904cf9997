import { join } from 'node:path';
import { freePort } from '../../lab/ports.ts';

/** In milliseconds or megabytes. `peak-heap` is the most since `heap`, and `pause` since `pause`. */
type Reading = 'cpu' | 'start-cpu' | 'pause' | 'heap' | 'peak-heap' | 'kept-heap';

/** Reads the gauges that `gauges.cjs` puts into a backend. */
export class Gauge {
  private port = 0;

  async environment(): Promise<NodeJS.ProcessEnv> {
    this.port = await freePort();
    const preload = JSON.stringify(join(import.meta.dirname, 'gauges.cjs'));
    return { GAUGE_PORT: String(this.port), NODE_OPTIONS: `--expose-gc --require ${preload}` };
  }

  async read(reading: Reading): Promise<number> {
    return Number(await (await fetch(`http://127.0.0.1:${this.port}/${reading}`)).text());
  }
}
