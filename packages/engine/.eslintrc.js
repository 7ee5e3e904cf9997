// Lowest first. A layer runs code only from those before it; types may come from any part of the core.
const CORE = ['support', 'model', 'kubernetes', 'cloud', 'plans', 'join', 'restore', 'rules'];
const LISTS = ['families', 'formats'];
const TOP = ['builtIn', 'config', 'read', 'judge'];

const TOOL_OR_OPERATOR =
  '/cnpg|cloudnative|crossplane|argo.?(cd|proj)|\\bflux|\\bhelm|pulumi|terraform|tofu|\\back\\b|zalando|crunchy/i';

function forbidding(layers, message, allowTypeImports = false) {
  return { group: layers.map(layer => `../**/${layer}`), message, allowTypeImports };
}

function layer(files, patterns, rules = {}) {
  return {
    files,
    excludedFiles: '*.test.ts',
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }], ...rules },
  };
}

const namesNoTool = {
  'no-restricted-syntax': [
    'error',
    ...['Literal[raw', 'TemplateElement[value.raw', 'Identifier[name'].map(node => ({
      selector: `${node}=${TOOL_OR_OPERATOR}]`,
      message: 'The core names no tool and no operator. Give its family or format a hook.',
    })),
  ],
};

module.exports = require('@backstage/cli/config/eslint-factory')(__dirname, {
  rules: { 'import/no-cycle': ['error', { ignoreExternal: true }] },
  settings: {
    'import/parsers': { '@typescript-eslint/parser': ['.ts'] },
    'import/extensions': ['.ts'],
    'import/resolver': { node: { extensions: ['.ts', '.js'] } },
  },
  overrides: [
    ...CORE.map((name, index) =>
      layer(
        [`src/${name}/**`],
        [
          forbidding([...LISTS, ...TOP], 'The core reaches these through the registry.'),
          forbidding([...CORE.slice(index + 1), ...TOP], 'It is a higher layer.', true),
        ],
        namesNoTool,
      ),
    ),
    layer(['src/families/**'], [forbidding(['formats', ...TOP], 'A family builds on the core.')]),
    layer(['src/formats/**'], [forbidding(['families', ...TOP], 'A format builds on the core.')]),
    layer(
      ['src/judge/**', 'src/read/**'],
      [forbidding(['families/*', 'formats/*'], 'Use the lists, not one of their members.')],
    ),
    { files: ['src/judge/**'], excludedFiles: '*.test.ts', rules: namesNoTool },
  ],
});
