// Writes a tarball of each published package, already built, to dist/packs/.
import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { publishedPackages } from './packages.mjs';
import { root, run } from './toolchain.mjs';

const packs = join(root, 'dist/packs');
rmSync(packs, { recursive: true, force: true });
mkdirSync(packs, { recursive: true });

for (const { name, version, folder } of publishedPackages) {
  // Named as npm would name it, but packed by Yarn, as npm leaves `workspace:` ranges in.
  const file = `${name.slice(1).replace('/', '-')}-${version}.tgz`;
  copyFileSync(join(root, 'LICENSE'), join(folder, 'LICENSE'));
  run(`yarn pack --out "${join(packs, file)}"`, [], {
    cwd: folder,
    shell: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  rmSync(join(folder, 'LICENSE'));
  console.log(`dist/packs/${file}`);
}
