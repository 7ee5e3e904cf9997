// Backstage's Jest config, changed so that each package's code loads once, not for every test file.
const backstageConfig = require('@backstage/cli/config/jest');

function loadedOnce(project) {
  // Backstage lets only the packages that run in Node load native modules.
  const isNode = project.extensionsToTreatAsEsm !== undefined;
  return {
    ...project,
    runner: require.resolve('./PackageRunner.cjs'),
    runtime: require.resolve('./SharedRuntime.cjs'),
    testEnvironment: require.resolve('./SharedEnvironment.cjs'),
    testEnvironmentOptions: { sharedEnvironment: project.testEnvironment },
    // Only the libraries that ship as modules for a bundler need compiling.
    transformIgnorePatterns: isNode
      ? ['/node_modules/']
      : [...project.transformIgnorePatterns, '/node_modules/.*[./]cjs\\b'],
  };
}

module.exports = async () => {
  const config = await backstageConfig;
  return { ...config, projects: config.projects.map(loadedOnce) };
};
