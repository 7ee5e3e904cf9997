import type { KubeObject, ObjectRef } from '../../model/KubeObject';
import { present } from '../../support/collections';
import { asList, at, type Json } from '../../support/json';
import {
  fields,
  flag,
  listOf,
  location,
  mapOf,
  type Shape,
  type Shaped,
  text,
} from '../../support/shape';
import { kustomizeSelectors } from '../helm/kustomize';
import { digestOfValue, ValueKeys } from '../helm/valueKeys';
import { mayHoldAnything } from '../kubernetes/listed';
import { selector } from '../kubernetes/selection';
import { blockAt } from '../workloads/podSpec';

const anyResource = fields({
  group: text,
  kind: text,
  namespace: text,
  name: text,
  status: raw => (raw === 'OutOfSync' ? raw : undefined),
  requiresPruning: flag,
  requiresDeletionConfirmation: flag,
});

const holdingResource: Shape<Shaped<typeof anyResource>> = raw => {
  const resource = anyResource(raw);
  return resource && mayHoldAnything(resource) ? resource : undefined;
};

/** Where an Application's objects come from and go to, without the revision. */
export const renderShape = fields({
  digests: mapOf(text),
  selectors: listOf(text),
  valueKeys: listOf(text),
  chart: text,
});

export const applicationShape = fields({
  /** Set where whoever deletes it decides on the cascade, whatever its finalizers. */
  cascade: flag,
  render: renderShape,
  spec: fields({
    destination: fields({ server: location, name: text }),
    syncPolicy: fields({
      automated: fields({ prune: flag, enabled: flag }),
      syncOptions: listOf(text),
    }),
  }),
  status: fields({ resources: listOf(holdingResource) }),
});

export type ApplicationBody = Shaped<typeof applicationShape>;
/** Without going through the shape again, which costs as much as its list of resources is long. */
export function applicationBody({ body }: KubeObject): ApplicationBody {
  return (body ?? {}) as ApplicationBody;
}

export type Render = Shaped<typeof renderShape>;
export type Listed = ObjectRef & Shaped<typeof anyResource>;

const PLACING = [
  'path',
  'chart',
  'helm.releaseName',
  'kustomize.namePrefix',
  'kustomize.nameSuffix',
  'kustomize.namespace',
];

function valueAt(raw: unknown, path: string): unknown {
  const steps = path.split('.');
  return blockAt(raw, ...steps.slice(0, -1))[steps[steps.length - 1]];
}

/** What picks the files of a source, or drops and renames what they render. */
function selectorsOf(source: unknown): string[] {
  const { exclude, include, recurse } = blockAt(source, 'directory');
  return [
    ...selector('added', 'source.directory.exclude', exclude),
    ...selector('added', 'source.directory.include', include),
    ...selector('removed', 'source.directory.recurse', flag(recurse) ?? recurse),
    ...selector('either', 'source.helm.valueFiles', valueAt(source, 'helm.valueFiles')),
    ...kustomizeSelectors(blockAt(source, 'kustomize'), 'source.kustomize'),
  ];
}

/** Reads an Application's spec, or the one in a template. */
export function renderOf(spec: Json): Json {
  const sources = [...asList(spec.source), ...asList(spec.sources)];
  const keys = new ValueKeys();
  for (const helm of sources.map(source => blockAt(source, 'helm')))
    keys
      .addYaml(helm.values)
      .add(helm.valuesObject)
      .addSettings(helm.parameters ?? helm.parameter);
  const digestOf = (values: unknown[]): string | undefined => {
    const given = present(values.map(value => text(value)?.replace(/^\.\/|\/$/g, '')));
    return given.length ? digestOfValue(given.sort()) : undefined;
  };
  return {
    digests: Object.fromEntries([
      ...PLACING.map(path => [
        `source.${path}`,
        digestOf(sources.map(source => valueAt(source, path))),
      ]),
      ['destination.namespace', digestOf([valueAt(spec, 'destination.namespace')])],
    ]),
    selectors: sources.flatMap(selectorsOf),
    valueKeys: keys.list(),
    chart: sources.map(source => at(source, 'chart')).find(Boolean),
  };
}
