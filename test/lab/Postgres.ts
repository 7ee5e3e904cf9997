import { execFileSync, spawnSync } from 'node:child_process';
import { chownSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Daemon } from './Daemon.ts';
import { execute } from './execute.ts';
import { freePort } from './ports.ts';
import { program } from './programs.ts';
import { scratchFolder } from './workspace.ts';

/** PostgreSQL refuses to run as root. */
function unprivilegedAccount(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** An empty PostgreSQL server that trusts every connection from loopback. */
export class Postgres {
  /** For `backend.database.connection`. */
  readonly connection = { host: '127.0.0.1', port: 0, user: 'postgres' };
  private readonly folder = scratchFolder('postgres');
  private readonly options = { ...unprivilegedAccount(), cwd: this.folder };
  private programs = '';
  private server?: Daemon;

  get url(): string {
    const { user, host, port } = this.connection;
    return `postgresql://${user}@${host}:${port}`;
  }

  /** After a `stop`, starts again on the same port and data. */
  async start(): Promise<void> {
    if (!this.programs) await this.initialize();
    const { host, port, user } = this.connection;
    const settings = [`listen_addresses=${host}`, `port=${port}`, 'unix_socket_directories='];
    this.server = new Daemon(
      join(this.programs, 'postgres'),
      ['-D', 'data', ...[...settings, 'max_connections=300'].map(setting => `--${setting}`)],
      this.options,
    );
    await this.server.waitFor('PostgreSQL', () =>
      execute(join(this.programs, 'pg_isready'), ['-h', host, '-p', String(port), '-U', user]),
    );
  }

  /** After a crash, the next start has to recover from the write-ahead log. */
  async stop({ crash = false } = {}): Promise<void> {
    await this.server?.stop(crash ? 'SIGQUIT' : 'SIGINT');
  }

  private async initialize(): Promise<void> {
    const { uid, gid } = this.options;
    if (uid !== undefined && gid !== undefined) chownSync(this.folder, uid, gid);
    this.programs = this.reachablePrograms();
    this.connection.port = await freePort();
    const flags = ['--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync'];
    await execute(
      join(this.programs, 'initdb'),
      ['-D', 'data', '-U', this.connection.user, ...flags],
      this.options,
    );
  }

  /** A checkout in root's home is closed to other accounts, and a copy would still read from it. */
  private reachablePrograms(): string {
    const installed = program('postgresql', 'postgres');
    if (spawnSync(installed, ['--version'], this.options).status === 0) return dirname(installed);
    return dirname(program('postgresql', 'postgres', join(this.folder, 'programs')));
  }
}
