// Builds the CLI when npm installs this repository from its git URL. Yarn never runs `prepare`.
// npm sees no workspaces (docs/install.md says why), so the CLI's own are linked here.
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { publishedPackages } from './packages.mjs';
import { run } from './toolchain.mjs';

const byName = new Map(publishedPackages.map(manifest => [manifest.name, manifest]));
const cli = byName.get('@database-safety/cli');
const bundled = Object.keys(cli.devDependencies).flatMap(name => byName.get(name) ?? []);
const libraries = bundled
  .flatMap(({ dependencies }) => Object.entries(dependencies))
  .filter(([name]) => !byName.has(name));

const scratch = mkdtempSync(join(tmpdir(), 'database-safety-prepare-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
writeFileSync(
  join(scratch, 'package.json'),
  JSON.stringify({ dependencies: Object.fromEntries(libraries) }),
);
// `npm install --global` hands its flag down to this npm.
run(`npm install --prefix "${scratch}" --no-global --no-audit --ignore-scripts`, [], {
  shell: true,
});

const modules = join(scratch, 'node_modules');
for (const { name, folder } of bundled) {
  mkdirSync(dirname(join(modules, name)), { recursive: true });
  symlinkSync(folder, join(modules, name), 'junction');
}
run(process.execPath, [join(cli.folder, 'build.mjs')], {
  env: { ...process.env, NODE_PATH: modules },
});
