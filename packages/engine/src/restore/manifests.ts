import yaml from 'js-yaml';
import type { ClusterView } from '../model/ClusterView';
import type { ObjectRef } from '../model/KubeObject';
import type { RemedyStep } from '../report';
import type { Json } from '../support/json';
import { code, shellWord } from '../support/wording';
import { isGoneOrGoing, lookUp, presenceOf } from './presence';
import type { Scene } from './Restorer';

/** The strictest operator allows no more. */
const LONGEST_NAME = 50;

/** `create` refuses a name that is taken, where `apply` would change what runs under it. */
export const CREATE = '`kubectl create -f`';

export function manifest(
  apiVersion: string,
  { kind, namespace, name }: Omit<ObjectRef, 'group'>,
  spec: Json,
  metadata: Json = {},
): Json {
  return {
    apiVersion,
    kind,
    metadata: { name, namespace: namespace || undefined, ...metadata },
    spec,
  };
}

export function manifestStep(text: string, ...manifests: Json[]): RemedyStep {
  const documents = manifests.map(one =>
    yaml.dump(JSON.parse(JSON.stringify(one)), { lineWidth: -1, quotingType: '"' }),
  );
  return { text, code: documents.join('---\n'), language: 'yaml' };
}

export function commandStep(text: string, ...commands: string[][]): RemedyStep {
  const lines = commands.map(words => words.map(shellWord).join(' '));
  return { text, code: lines.join('\n'), language: 'shell' };
}

/**
 * A name for the restored twin of an object, that nothing visible has. One that was made `since` a
 * loss is that restore under way, whose remaining steps must keep naming it.
 */
export function nameBeside(
  cluster: ClusterView | undefined,
  ref: ObjectRef,
  since?: string,
): string {
  for (let attempt = 1; ; attempt++) {
    const suffix = attempt > 1 ? `-restored-${attempt}` : '-restored';
    const name = ref.name.slice(0, LONGEST_NAME - suffix.length).replace(/[.-]+$/, '') + suffix;
    const twin = lookUp(cluster, { ...ref, name });
    const isUnderWay = since !== undefined && (twin?.createdAt ?? '') >= since;
    if (name !== ref.name && (!twin || isUnderWay)) return name;
  }
}

/** Its own name once that is free, so that its clients find it again. */
export function restoredName({ lostAt, cluster }: Scene, ref: ObjectRef): string {
  return lostAt && !lookUp(cluster, ref) ? ref.name : nameBeside(cluster, ref, lostAt);
}

export function hasLostNamespace({ recovery: { namespace }, cluster }: Scene): boolean {
  return Boolean(namespace && isGoneOrGoing(presenceOf(cluster, namespace)));
}

export function namespaceSteps(scene: Scene): RemedyStep[] {
  const { namespace } = scene.recovery;
  if (!namespace || !hasLostNamespace(scene)) return [];
  const current = lookUp(scene.cluster, namespace);
  if (current && !current.deletedAt) return [];
  const text = current
    ? `The namespace ${code(namespace.name)} is being deleted. Once it is gone, create it again.`
    : `The namespace ${code(namespace.name)} is gone. Create it again.`;
  // They say which environment it is, and whether it is guarded.
  const labels = Object.entries(namespace.labels ?? {}).map(([key, value]) => `${key}=${value}`);
  const run = (verb: string): string[] => ['kubectl', verb, 'namespace', namespace.name];
  return [
    commandStep(text, run('create'), ...(labels.length ? [[...run('label'), ...labels]] : [])),
  ];
}
