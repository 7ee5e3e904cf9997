import { type CloudType, isDatabaseType } from '../cloud/CloudType';
import type { Sighting } from '../kubernetes/Kind';
import type { PlanChange, PlanPart } from '../plans/Plan';
import type { Cascade } from './cascade';
import type { Edit } from './edits';
import type { KnownDatabase } from './KnownDatabase';

/** A change, with what it is about. */
export interface JoinedChange {
  change: PlanChange;
  part: PlanPart;
  /** Whether the existing resource is destroyed, by a delete, a replace or a reinstall. */
  deletes: boolean;
  type?: CloudType;
  /** The Kubernetes objects that it may mean: live ones, else the one that the plan describes. */
  sightings: Sighting[];
  /** The database that it changes; of several candidates, the one with most to lose. */
  database?: KnownDatabase;
  otherCandidates: KnownDatabase[];
  cascade?: Cascade;
  edits: Edit[];
}

/** What makes this change fail before it deletes anything. */
export function blockOf({ change, part, type }: JoinedChange): string | undefined {
  const { protect, action } = change;
  if (protect?.before && (action === 'delete' || protect.after)) {
    return 'It has the `protect` option, so Pulumi refuses and the data stays until someone lifts that.';
  }
  if (part.errored)
    return 'The plan ended in an error, such as `prevent_destroy`, so it cannot be applied and the data stays for now.';
  if (isDatabaseType(type)) return undefined;
  const values = change.before?.values;
  if (values?.deletion_protection === true)
    return '`deletion_protection` is on, so the deletion fails and the data stays.';
  return values?.deletion_policy === 'PREVENT'
    ? '`deletion_policy` is `PREVENT`, so the deletion fails and the data stays.'
    : undefined;
}
