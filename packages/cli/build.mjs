import { build } from 'esbuild';
import { rmSync } from 'node:fs';
import { delimiter } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = path => fileURLToPath(new URL(path, import.meta.url));

function lazyFunctions(file, ...names) {
  const forward = name =>
    `export function ${name}(...args) {
      const real = require('${file}').${name};
      return new.target ? new real(...args) : real(...args);
    }`;
  return names.map(forward).join('\n');
}

function lazyObject(file) {
  return `new Proxy({}, { get: (_, name) => require('${file}')[name] })`;
}

function lazyDefault(file) {
  return `export default ${lazyObject(file)};`;
}

// Most runs need none of these, so each is loaded on first use. An `import()` of our own modules would
// do the opposite: the bundler then wraps all that they import in functions, which Node's compile
// cache leaves out.
const APART = {
  '@kubernetes/client-node': "module.exports = require('./kubernetes.js');",
  'js-yaml': lazyDefault('./yaml.js'),
  croner: lazyFunctions('./cron.js', 'Cron'),
  zod: `export const z = ${lazyObject('./zod.js')};`,
  'node:http': lazyDefault('http'),
  'node:https': lazyDefault('https'),
  'node:stream/consumers': lazyFunctions('stream/consumers', 'json'),
  'node:timers/promises': lazyFunctions('timers/promises', 'setImmediate', 'setTimeout'),
  'node:zlib': lazyFunctions('zlib', 'gzipSync', 'gunzipSync'),
};

const loadApart = {
  name: 'load-apart',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: new RegExp(`^(${Object.keys(APART).join('|')})$`) }, ({ path }) => ({
      path,
      namespace: 'apart',
    }));
    onResolve({ filter: /./, namespace: 'apart' }, ({ path }) => ({ path, external: true }));
    onLoad({ filter: /./, namespace: 'apart' }, ({ path }) => ({ contents: APART[path] }));
  },
};

// CommonJS starts faster than a module does.
const shared = {
  absWorkingDir: here('.'),
  outdir: 'dist',
  // Set by scripts/prepareCli.mjs, which installs the libraries outside the workspace.
  nodePaths: process.env.NODE_PATH?.split(delimiter),
  bundle: true,
  minify: true,
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  supported: { 'dynamic-import': false },
  logLevel: 'warning',
};

rmSync(here('dist'), { recursive: true, force: true });
await Promise.all([
  build({ ...shared, entryPoints: { main: 'src/main.ts' }, plugins: [loadApart] }),
  build({
    ...shared,
    entryPoints: {
      kubernetes: '@kubernetes/client-node',
      yaml: 'js-yaml',
      cron: 'croner',
      zod: 'zod',
    },
  }),
]);
