// Writes each package's public API to its report.api.md, from the declarations that `tsc` emits.
// With --check, only compares them.
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { publishedPackages } from './packages.mjs';
import { root } from './toolchain.mjs';

const drafts = join(root, 'dist-types/api-reports');
mkdirSync(drafts, { recursive: true });

const entries = publishedPackages
  .filter(({ types }) => types)
  .map(({ folder, types }) => ({
    folder,
    declarations: join(root, 'dist-types', relative(root, folder), types.replace(/ts$/, 'd.ts')),
  }));

const configOf = ({ folder, declarations }) =>
  ExtractorConfig.prepare({
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: declarations,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          extends: join(root, 'tsconfig.json'),
          include: [],
          files: entries.map(entry => entry.declarations),
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: 'report',
        reportFolder: folder,
        reportTempFolder: drafts,
        // A type that an export mentions is part of the API, whether or not it is exported.
        includeForgottenExports: true,
      },
    },
  });

/** `tsc` orders inferred members and unions by what it checked first, which an incremental run changes. */
function unordered(report) {
  const lines = readFileSync(report, 'utf8').split('\n');
  const sortUnion = line => (line.includes(' | ') ? line.split(/\W+/).sort().join(' ') : line);
  return lines.map(sortUnion).sort().join('\n');
}

const configs = entries.map(configOf);
const compilerState = CompilerState.create(configs[0]);

for (const config of configs) {
  Extractor.invoke(config, {
    compilerState,
    messageCallback: message => (message.handled = true),
  });
  const draft = join(drafts, 'report.api.md');
  const report = join(config.projectFolder, 'report.api.md');
  if (existsSync(report) && unordered(report) === unordered(draft)) continue;
  if (process.argv.includes('--check')) {
    console.error(`${relative(root, report)} is out of date. Run \`npm run generate\`.`);
    process.exitCode = 1;
  } else {
    copyFileSync(draft, report);
  }
}
