// Runs Yarn on a Node that Backstage supports, after installing whatever is missing.
// Usage: node scripts/run.mjs <yarn arguments>
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { condaPrograms, root, run, toolchain } from './toolchain.mjs';

// npm is a shell script on Windows.
const npm = (line, options) => run(`npm ${line}`, [], { shell: true, ...options });

function supportedNode() {
  if (parseInt(process.versions.node, 10) >= 22) return process.execPath;
  const hint = 'Install Node 22 or 24, or micromamba, and retry.';
  return join(condaPrograms('node', ['nodejs=24'], 'node', hint), 'node');
}

function pinnedYarn() {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const version = packageManager.split('@')[1];
  const home = join(toolchain, `yarn-${version}`);
  const script = join(home, 'node_modules/@yarnpkg/cli-dist/bin/yarn.js');
  if (!existsSync(script)) npm(`install --prefix "${home}" --no-save @yarnpkg/cli-dist@${version}`);
  return script;
}

const node = supportedNode();
const yarn = pinnedYarn();
// Yarn does not read .npmrc, so it is handed the registry that npm uses.
process.env.YARN_NPM_REGISTRY_SERVER ??= npm('config get registry', { stdio: 'pipe' });
process.env.PATH = dirname(node) + delimiter + process.env.PATH;

const args = process.argv.slice(2);
if (!['install', 'add', 'remove', 'up', 'dedupe'].includes(args[0])) {
  run(node, [yarn, 'install', '--immutable']);
}
run(node, [yarn, ...args]);
