import { parseEntityRef } from '@backstage/catalog-model';
import { labelDigest } from '@database-safety/engine/internal';
import {
  DATABASES_ANNOTATION,
  ENTITY_ANNOTATION,
  type Match,
  ROOTS_ANNOTATION,
} from '@database-safety/plugin-database-safety-common';
import type { RootKey, Settings } from '../settings';
import type { EntityRecord, Marks } from '../store/records';
import { MultiMap } from '../support/MultiMap';
import {
  ARGO_APP,
  KUBERNETES_CLUSTER,
  KUBERNETES_ID,
  KUBERNETES_NAMESPACE,
  LABEL_SELECTOR,
} from './reduceEntity';
import { parseSelector, type Requirement, selects } from './selector';

/** What an entity asks for: whatever has one index key. */
interface Criterion extends Match {
  key: string;
  selector?: Requirement[];
  namespace?: string;
  cluster?: string;
}

/** The key of selectors that only exclude, which every object must be tried against. */
const ANY_LABELS = 'label:*';

function listed(annotation: string | undefined): string[] {
  return (
    annotation
      ?.split(',')
      .map(item => item.trim())
      .filter(Boolean) ?? []
  );
}

/** As in the Kubernetes plugin: a selector wins over an id, and a namespace only narrows. */
function kubernetesCriteria({ ref, annotations }: EntityRecord): Criterion[] {
  const {
    [KUBERNETES_ID]: id,
    [LABEL_SELECTOR]: custom,
    [KUBERNETES_NAMESPACE]: namespace,
  } = annotations;
  if (!id && !custom && !namespace) return [];
  const text = custom ?? `${KUBERNETES_ID}=${id ?? parseEntityRef(ref).name}`;
  const selector = parseSelector(text);
  if (!selector) return [];
  const keys = selector.find(term => !term.isNegated)?.digests.map(digest => `label:${digest}`) ?? [
    ANY_LABELS,
  ];
  const reason = `Its labels match \`${text}\`${namespace ? ` in namespace \`${namespace}\`` : ''}`;
  return keys.map(key => ({
    key,
    entityRef: ref,
    reason,
    selector,
    namespace,
    cluster: annotations[KUBERNETES_CLUSTER],
  }));
}

function criteriaOf(entity: EntityRecord, cloudTag: string): Criterion[] {
  const { ref: entityRef, annotations } = entity;
  const criterion = (key: string, reason: string): Criterion => ({ key, entityRef, reason });
  const { kind, name } = parseEntityRef(entityRef);
  const tagValues = [
    entityRef,
    annotations[KUBERNETES_ID],
    kind === 'component' || kind === 'resource' ? name : undefined,
  ];
  return [
    ...listed(annotations[DATABASES_ANNOTATION]).map(one =>
      criterion(`name:${one}`, `The entity lists it in \`${DATABASES_ANNOTATION}\``),
    ),
    ...listed(annotations[ROOTS_ANNOTATION]).map(root =>
      criterion(`root:${root}`, `The entity lists its root in \`${ROOTS_ANNOTATION}\``),
    ),
    ...kubernetesCriteria(entity),
    ...listed(annotations[ARGO_APP]).map(app =>
      criterion(`app:${app}`, `Argo CD Application \`${app}\` applies it`),
    ),
    ...tagValues.flatMap(value =>
      value
        ? criterion(
            `tag:${labelDigest(cloudTag, value)}`,
            `Its tag \`${cloudTag}\` is \`${value}\``,
          )
        : [],
    ),
  ];
}

function distinct(matches: Match[]): Match[] {
  const reasons = new Map<string, string>();
  for (const { entityRef, reason } of matches)
    reasons.set(entityRef, reasons.get(entityRef) ?? reason);
  return [...reasons]
    .map(([entityRef, reason]) => ({ entityRef, reason }))
    .sort((a, b) => (a.entityRef < b.entityRef ? -1 : 1));
}

/** The catalog, indexed by what its entities ask for. */
export class EntityIndex {
  /** Grows with each change. */
  version = 0;
  private readonly entities = new Map<string, { record: EntityRecord; criteria: Criterion[] }>();
  private readonly criteria = new MultiMap<string, Criterion>();
  private readonly members = new MultiMap<string, string>();

  constructor(private readonly settings: Pick<Settings, 'cloudTag' | 'ofRoot'>) {}

  get isEmpty(): boolean {
    return !this.entities.size;
  }

  get(ref: string): EntityRecord | undefined {
    return this.entities.get(ref)?.record;
  }

  refs(): string[] {
    return [...this.entities.keys()];
  }

  set(ref: string, record: EntityRecord | undefined): void {
    this.version++;
    const old = this.entities.get(ref);
    for (const criterion of old?.criteria ?? []) this.criteria.delete(criterion.key, criterion);
    for (const parent of old ? [...old.record.parents, ...old.record.owners] : [])
      this.members.delete(parent, ref);
    this.entities.delete(ref);
    if (!record) return;
    const criteria = criteriaOf(record, this.settings.cloudTag);
    this.entities.set(ref, { record, criteria });
    for (const criterion of criteria) this.criteria.add(criterion.key, criterion);
    for (const parent of [...record.parents, ...record.owners]) this.members.add(parent, ref);
  }

  ownersOf(refs: string[]): string[] {
    // A group that a database is assigned to owns it.
    const owners = refs.flatMap(ref =>
      ref.startsWith('group:') ? ref : (this.get(ref)?.owners ?? []),
    );
    return [...new Set(owners)].sort();
  }

  /** Some users and groups, and every group above those groups. */
  withAncestors(refs: string[]): string[] {
    const isGroup = (ref: string): boolean => ref.startsWith('group:');
    const reached = new Set(refs);
    for (const ref of reached) {
      if (isGroup(ref))
        this.get(ref)
          ?.parents.filter(isGroup)
          .forEach(parent => reached.add(parent));
    }
    return [...reached];
  }

  /** The entities whose databases an entity shows: itself, its members and what those depend on. */
  reach(ref: string): string[] {
    const reached = new Set([ref]);
    for (const one of reached) {
      for (const next of [...(this.get(one)?.dependsOn ?? []), ...this.members.get(one)])
        reached.add(next);
    }
    return [...reached];
  }

  matchRoot(root: RootKey): Match[] {
    const { entityRef } = this.settings.ofRoot(root);
    const configured = entityRef
      ? [{ entityRef, reason: `The configuration assigns its root \`${root.root}\`` }]
      : [];
    return distinct([...this.criteria.get(`root:${root.root}`), ...configured]);
  }

  /** Our own annotations override the rest. An upload's word counts last, as anyone can give it. */
  match(allMarks: Marks[]): Match[] {
    const tiers: ((marks: Marks) => Match[])[] = [
      ({ names, entityRef }) => [
        ...(entityRef
          ? [{ entityRef, reason: `Its \`${ENTITY_ANNOTATION}\` annotation names the entity` }]
          : []),
        ...this.criteriaOn(names.map(name => `name:${name}`)),
      ],
      marks => [...this.selecting(marks), ...(marks.root ? this.matchRoot(marks.root) : [])],
      // A plan that reaches another team's database must not make its own team an owner.
      ({ affectedBy }) => (affectedBy ? this.matchRoot(affectedBy) : []),
      ({ uploadedFor }) =>
        uploadedFor
          ? [{ entityRef: uploadedFor, reason: 'Its plan was uploaded for the entity' }]
          : [],
    ];
    for (const tier of tiers) {
      const matches = allMarks.flatMap(tier);
      if (matches.length) return distinct(matches);
    }
    return [];
  }

  private criteriaOn(keys: string[]): Criterion[] {
    return keys.flatMap(key => [...this.criteria.get(key)]);
  }

  private selecting({
    labelDigests,
    tagDigests = [],
    applications = [],
    namespace,
    cluster,
  }: Marks): Criterion[] {
    const byLabel = labelDigests
      ? this.criteriaOn([ANY_LABELS, ...labelDigests.map(digest => `label:${digest}`)])
          .filter(criterion => (criterion.namespace ?? namespace) === namespace || !namespace)
          .filter(criterion => (criterion.cluster ?? cluster) === cluster || !cluster)
          .filter(criterion => selects(criterion.selector ?? [], labelDigests))
      : [];
    return [
      ...byLabel,
      ...this.criteriaOn([
        ...applications.map(app => `app:${app}`),
        ...tagDigests.map(digest => `tag:${digest}`),
      ]),
    ];
  }
}
