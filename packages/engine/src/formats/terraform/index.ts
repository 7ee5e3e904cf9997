import type { Format } from '../../model/Format';
import { splitType, withoutKeys } from './address';
import { APPLIERS, planAsJson, setInHcl } from './commands';
import { explainTerraform } from './explain';
import { objectTypeOf } from './objects';
import { isJsonPlan, readJsonPlan } from './readJson';
import { readList } from './readList';
import { isStreamEvent, readStream } from './readStream';
import { readText } from './readText';
import { storageClassIgnored } from './rules/storageClassIgnored';

/** Terraform and OpenTofu, also behind Terragrunt. */
export const terraformFormat: Format = {
  tools: ['terraform', 'tofu'],
  appliers: APPLIERS,
  wrote: () => true,
  readDocuments: (documents, registry) => [
    ...documents.filter(isJsonPlan).map(document => readJsonPlan(document, registry)),
    ...readStream(documents.filter(isStreamEvent), registry),
  ],
  readText: (lines, registry) => ({ parts: readText(lines, registry), rest: [] }),
  readMentions: readList,
  isState: document =>
    'lineage' in document ||
    ('format_version' in document && ('values' in document || Object.keys(document).length <= 2)),
  objectType: objectTypeOf,
  splitType,
  nameOf: address => address,
  stemOf: withoutKeys,
  spell: path => path,
  set: setInHcl,
  blockOf: () => undefined,
  explain: explainTerraform,
  fullestForm: planAsJson,
  rules: [storageClassIgnored],
};
