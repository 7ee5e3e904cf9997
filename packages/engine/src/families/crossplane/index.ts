import type { Family } from '../../model/Family';
import { compositeLinks, compositeResourceDefinition, composites } from './composites';
import { managedKinds } from './managed';
import { usageKinds } from './policy';
import { crossplaneProvider } from './provider';
import { crossplaneRestorer } from './restore';
import { orphanOverruled } from './rules/orphanOverruled';
import { replacementRefused } from './rules/replacementRefused';

export const crossplaneFamily: Family = {
  kinds: [...managedKinds, ...usageKinds, compositeResourceDefinition, crossplaneProvider],
  rules: [orphanOverruled, replacementRefused],
  restorer: crossplaneRestorer,
  marks:
    /^crossplane\.io\/(?:paused|external-name|external-create-succeeded|in-use|composite|claim-name|claim-namespace)$/,
  statefulFields: /composition|forProvider|crossplane/i,
  links: compositeLinks,
  foreign: composites,
};
