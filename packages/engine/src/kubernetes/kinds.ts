import { argoKinds } from '../containers/argo';
import { coreContainerKinds } from '../containers/core';
import { crossplaneProvider } from '../containers/crossplaneProvider';
import { fluxKinds } from '../containers/flux';
import { ackKinds } from '../databases/ack';
import { cnpgKinds } from '../databases/cnpg';
import { crossplaneKinds } from '../databases/crossplane';
import { volumeKinds } from '../databases/volumes';
import type { Kind } from './Kind';
import { kindKey, type KubeObject } from './KubeObject';

/** Every kind that we read. Where a plan's text hides the kind, the first signature to fit wins. */
export const kinds: Kind[] = [
  ...cnpgKinds,
  ...ackKinds,
  ...crossplaneKinds,
  ...volumeKinds,
  ...coreContainerKinds,
  crossplaneProvider,
  ...argoKinds,
  ...fluxKinds,
];

const byKey = new Map(kinds.map(kind => [kind.key, kind]));

export function kindNamed(key: string): Kind | undefined {
  return byKey.get(key);
}

export function kindOf(object: { group: string; kind: string }): Kind | undefined {
  return byKey.get(kindKey(object));
}

export function holdsData(object: KubeObject): boolean {
  const kind = kindOf(object);
  return Boolean(kind?.assess && (kind.holdsData?.(kind.bodyOf(object), object) ?? true));
}
