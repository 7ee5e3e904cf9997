import type { Family } from '../../model/Family';
import { ackController } from './controller';
import { ackKinds } from './kinds';
import { namespacePolicyEdits } from './policy';
import { ackRestorer } from './restore';
import { ackAnnotationIgnored } from './rules/ackAnnotationIgnored';
import { ackPolicyConflict } from './rules/ackPolicyConflict';
import { ackUnmanaged } from './rules/ackUnmanaged';
import { identifierChanged } from './rules/identifierChanged';

/** AWS Controllers for Kubernetes. */
export const ackFamily: Family = {
  kinds: [ackController, ...ackKinds],
  rules: [identifierChanged, ackPolicyConflict, ackAnnotationIgnored, ackUnmanaged],
  restorer: ackRestorer,
  marks:
    /^(?:[a-z]{1,60}\.)?services\.k8s\.aws\/(?:deletion-policy|read-only|skip-final-snapshot|final-db-snapshot-identifier|delete-automated-backups)$/,
  edits: namespacePolicyEdits,
};
