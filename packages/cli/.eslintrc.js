module.exports = require('@backstage/cli/config/eslint-factory')(__dirname, {
  rules: {
    // The CLI is bundled, so everything that it imports is a devDependency.
    '@backstage/no-undeclared-imports': 'off',
  },
});
