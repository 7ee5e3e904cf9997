// Lists the workspace's packages without Yarn, which npm's git install does not have.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './toolchain.mjs';

/** The manifest of each package that is not private, with its absolute `folder`. */
export const publishedPackages = ['packages', 'plugins']
  .flatMap(parent => readdirSync(join(root, parent)).map(name => join(root, parent, name)))
  .filter(folder => existsSync(join(folder, 'package.json')))
  .map(folder => ({ ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')), folder }))
  .filter(manifest => !manifest.private);
