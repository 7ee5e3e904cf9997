import type { Format } from '../../model/Format';
import { printable } from '../../support/wording';
import { objectTypeOf, withoutGroup } from './address';
import { readDiffDocuments, readDiffs } from './diffs';
import { diffHides } from './rules/diffHides';
import { diffOwnerDeleted } from './rules/diffOwnerDeleted';
import { explainManifests } from './explain';
import { handlingOf } from './handling';
import { readSides } from './readSides';

const TOOLS = ['argocd', 'flux', 'helm', 'kubectl'];

/** Kubernetes manifests: two renderings, or a tool's diff of them. */
export const manifestsFormat: Format = {
  tools: TOOLS,
  appliers: TOOLS,
  wrote: ({ format }) => format === 'manifests' || format === 'diff',
  readDocuments: readDiffDocuments,
  readText: readDiffs,
  readMentions: () => [],
  readSides,
  isState: () => false,
  objectType: objectTypeOf,
  splitType: () => undefined,
  nameOf: withoutGroup,
  stemOf: address => address,
  spell: path => path,
  set: (text, settings) => ({
    text,
    code: Object.entries(settings)
      .map(([key, value]) => printable(`${key}: ${JSON.stringify(value)}`))
      .join('\n'),
    language: 'yaml',
  }),
  handlingOf,
  blockOf: () => undefined,
  explain: explainManifests,
  rules: [diffHides, diffOwnerDeleted],
  fullestForm: () => ({
    text: 'Render both sides in full, with `helm template`, `kustomize build` or `flux build`, and compare those. Where a side is meant to be empty, have the change approved.',
    code: 'database-safety check --before before.yaml --after after.yaml',
    language: 'shell',
  }),
};
