import { randomUUID } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { firstAnswer } from '../lab/backendProcess.ts';
import { Daemon } from '../lab/Daemon.ts';
import { execute } from '../lab/execute.ts';
import { freePort } from '../lab/ports.ts';
import { root, scratchFolder } from '../lab/workspace.ts';
import type { Block } from './installPage.ts';
import { bashArguments, timeout, userEnvironment } from './shell.ts';

/** A folder with a `yarn` in it: the one that runs this test, but free to pick its project. */
function yarnFolder(): string {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const home = join(root, '.toolchain', packageManager.replace('@', '-'));
  const script = join(home, 'node_modules/@yarnpkg/cli-dist/bin/yarn.js');
  const folder = scratchFolder('yarn');
  writeFileSync(join(folder, 'yarn'), `#!/bin/sh\nexec "${process.execPath}" "${script}" "$@"\n`, {
    mode: 0o755,
  });
  return folder;
}

/** Someone else's Backstage, in a folder outside the checkout. */
export class OutsidePortal {
  url = '';
  readonly token = randomUUID();
  private readonly folder = scratchFolder('outside');
  private readonly env = userEnvironment(yarnFolder());
  private readonly configs: Block[] = [];
  private backend?: Daemon;

  constructor() {
    this.copyIn('app');
    // The lockfile only pins the versions, so that a new Backstage release cannot break the test.
    for (const file of ['yarn.lock', '.yarnrc.yml']) cpSync(join(root, file), this.path(file));
    Object.assign(this.env, {
      DATABASE_SAFETY_TOKEN: this.token,
      ENTITY: 'component:default/orders',
      YARN_ENABLE_IMMUTABLE_INSTALLS: 'false',
    });
  }

  /** Lays a folder that is beside this file over the portal. */
  copyIn(fixture: 'app' | 'legacy'): void {
    cpSync(join(import.meta.dirname, fixture), this.folder, { recursive: true });
  }

  /** Does what a reader would with each block of the install page. */
  async follow(blocks: Block[]): Promise<void> {
    for (const block of blocks) {
      if (block.language === 'sh') await this.run(block.text);
      else if (block.language === 'yaml') this.configs.push(block);
      else this.paste(block);
    }
  }

  /** Checks the types, builds the app and starts the backend, which serves it. */
  async start(): Promise<void> {
    const port = await freePort();
    this.url = `http://localhost:${port}`;
    Object.assign(this.env, { PORT: String(port), DATABASE_SAFETY_URL: this.url });
    const flags = this.configFiles()
      .flatMap(file => ['--config', `"${file}"`])
      .join(' ');
    await this.run(`yarn tsc && yarn workspace app build ${flags}`);
    this.backend = new Daemon('bash', bashArguments(`yarn workspace backend start ${flags}`), {
      cwd: this.folder,
      env: this.env,
    });
    const session = await firstAnswer(this.backend, `${this.url}/api/auth/guest/refresh`);
    await firstAnswer(this.backend, `${this.url}/.backstage/health/v1/readiness`);
    await firstAnswer(
      this.backend,
      `${this.url}/api/catalog/entities/by-name/component/default/orders`,
      {
        headers: { authorization: `Bearer ${(await session.json()).backstageIdentity.token}` },
      },
    );
  }

  async stop(): Promise<void> {
    await this.backend?.stop();
  }

  private run(script: string): Promise<string> {
    return execute('bash', bashArguments(script), { cwd: this.folder, env: this.env, timeout });
  }

  /** Puts imports at the top, and each other paragraph at the comment that it starts with. */
  private paste({ title, text }: Block): void {
    let source = readFileSync(this.path(title), 'utf8');
    for (const paragraph of text.trim().split('\n\n')) {
      const [place] = paragraph.split('\n');
      if (place.startsWith('import ')) source = `${paragraph}\n${source}`;
      else if (source.includes(place)) source = source.replace(place, paragraph);
      else throw new Error(`${title} has no place marked ${place}`);
    }
    writeFileSync(this.path(title), source);
  }

  private configFiles(): string[] {
    const added = this.configs.map(({ text }, index) => {
      const file = this.path(`app-config.${index}.yaml`);
      writeFileSync(file, text);
      return file;
    });
    return [this.path('app-config.yaml'), ...added];
  }

  private path(file: string): string {
    return join(this.folder, file);
  }
}
