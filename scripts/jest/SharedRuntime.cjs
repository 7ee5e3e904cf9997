const Runtime = require('@backstage/cli/config/jestCachingModuleLoader');

/** What registers tests or hooks as it loads, and so has to load for each test file. */
const PER_FILE = [
  /\.test\.tsx?$|__testUtils__|setupTests\.ts$/,
  /node_modules.(?:jest-circus|source-map-support)/,
  /@testing-library.react.dist.index\.js$|@backstage.backend-test-utils.dist/,
];
const PER_FILE_GLOBALS = [Symbol.for('EVENT_HANDLERS'), Symbol.for('TEST_TIMEOUT_SYMBOL')];

const runtimes = new WeakMap();

/** Keeps the loaded modules for as long as their environment lasts. */
module.exports = class SharedRuntime extends Runtime {
  constructor(config, environment, ...rest) {
    if (runtimes.has(environment)) return runtimes.get(environment);
    super(config, environment, ...rest);
    runtimes.set(environment, this);
  }

  // Jest has no public way to unload only some modules, so check this when its minor version changes.
  teardown() {
    this.restoreAllMocks();
    for (const registry of [this._moduleRegistry, this._internalModuleRegistry]) {
      for (const path of registry.keys()) {
        if (PER_FILE.some(pattern => pattern.test(path))) registry.delete(path);
      }
    }
    for (const symbol of PER_FILE_GLOBALS) this._environment.global[symbol] = undefined;
    this.enterTestCode();
  }
};
