import { link } from '../../kubernetes/links';
import type { ClusterView } from '../../model/ClusterView';
import { type Contents, contentsOf, pluralOf } from '../../model/Kind';
import {
  isCustomGroup,
  type KindRef,
  type KubeObject,
  type ObjectRef,
} from '../../model/KubeObject';
import type { Registry } from '../../model/Registry';
import { fields, text } from '../../support/shape';

// What the tools share that keep a list of the objects that they apply.

const HOLDING_CORE_KINDS = [
  'Namespace',
  'PersistentVolumeClaim',
  'CustomResourceDefinition',
  'StatefulSet',
  // They hold no data, but its guard goes with them.
  'ValidatingAdmissionPolicy',
  'ValidatingAdmissionPolicyBinding',
];

export const objectRef = fields({ group: text, kind: text, namespace: text, name: text });

export function wholeRef({
  group = '',
  kind = '',
  namespace = '',
  name = '',
}: Partial<ObjectRef>): ObjectRef {
  return { group, kind, namespace, name };
}

/** Whether an entry of such a list is worth keeping. */
export function mayHoldAnything({ group = '', kind = '' }: Partial<KindRef>): boolean {
  return isCustomGroup(group) || HOLDING_CORE_KINDS.includes(kind);
}

/** Whether deleting an object of this kind can reach a database, for all that its kind tells. */
export function mayLeadToData(ref: KindRef, registry: Registry): boolean {
  const kind = registry.kindOf(ref);
  if (kind) return Boolean(kind.assess ?? kind.contents);
  return registry.families.some(({ foreign }) =>
    foreign?.mayHoldData?.({ ...ref, plural: pluralOf(ref.kind) }),
  );
}

/** What the garbage collector takes with an owner. */
export function ownedBy(object: KubeObject, cluster: ClusterView): Contents {
  const owned = cluster.find(link.owner(object));
  return contentsOf(
    cluster,
    owned.filter(one => !object.namespace || one.namespace === object.namespace),
  );
}
