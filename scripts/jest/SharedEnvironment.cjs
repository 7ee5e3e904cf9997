const environments = new Map();

function lastingEnvironment(config, context) {
  const exported = require(config.projectConfig.testEnvironmentOptions.sharedEnvironment);
  const Environment = exported.default ?? exported;

  class Lasting extends Environment {
    isLastFile = false;

    async teardown() {
      if (!this.isLastFile) return this.fakeTimersModern.useRealTimers();
      environments.delete(config.projectConfig.rootDir);
      return super.teardown();
    }
  }

  // Jest gives each test file its own console, while jsdom keeps the first that it is given.
  const console = new Proxy(context.console, {
    get:
      (_, method) =>
      (...args) =>
        environment.global.console[method](...args),
  });
  const environment = new Lasting(config, { ...context, console });
  return environment;
}

/** Gives the test files of a package, as PackageRunner runs them, one global scope. */
module.exports = class SharedEnvironment {
  constructor(config, context) {
    const { rootDir } = config.projectConfig;
    const environment = environments.get(rootDir) ?? lastingEnvironment(config, context);
    environments.set(rootDir, environment);
    environment.isLastFile = context.testPath === config.globalConfig.lastTestPath;
    return environment;
  }
};
