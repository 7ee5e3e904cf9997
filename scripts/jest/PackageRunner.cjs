const { default: Runner, EmittingTestRunner } = require('jest-runner');
const { readFileSync } = require('node:fs');

/** A mock would miss the modules that are already loaded, so a file that makes one runs alone. */
function scopeOf({ path, context }) {
  const mocksModules = /\bjest\.(?:mock|doMock|resetModules)\(/.test(readFileSync(path, 'utf8'));
  return mocksModules ? path : context.config.rootDir;
}

/** Runs each package's test files in a worker of its own, and several packages at once. */
module.exports = class PackageRunner extends EmittingTestRunner {
  #listeners = new Map();

  on(event, listener) {
    this.#listeners.set(event, listener);
    return () => this.#listeners.delete(event);
  }

  async runTests(tests, watcher, options) {
    const packages = [...Map.groupBy(tests, scopeOf).values()];
    packages.sort((one, other) => other.length - one.length);
    const runRemaining = async () => {
      while (packages.length) await this.#runPackage(packages.shift(), watcher, options);
    };
    // A few packages take most of the time. With no spare worker, the last would leave cores idle.
    const { maxWorkers } = this._globalConfig;
    const workers = options.serial || maxWorkers === 1 ? 1 : maxWorkers + 1;
    await Promise.all(Array.from({ length: workers }, runRemaining));
  }

  #runPackage(tests, watcher, options) {
    const globalConfig = {
      ...this._globalConfig,
      maxWorkers: 1,
      // A worker that is restarted to free memory would have to load everything again.
      workerIdleMemoryLimit: undefined,
      lastTestPath: tests.at(-1).path,
    };
    const runner = new Runner(globalConfig, this._context);
    for (const [event, listener] of this.#listeners) runner.on(event, listener);
    return runner.runTests(tests, watcher, options);
  }
};
