import { type CloudType, isDatabaseType } from '../cloud/CloudType';
import { attributesOf, type TypeTable } from '../cloud/TypeTable';
import { pickValues } from '../cloud/values';
import { reduceManifest } from '../kubernetes/reduceObject';
import { digestLabels, shortDigest } from '../support/digest';
import { InputError } from '../support/InputError';
import { asList, asRecord, asString, type Json } from '../support/json';
import { LIMITS } from '../support/limits';
import { text } from '../support/shape';
import { inferKind, isManifestType, kindOfType, manifestOf, showsStatelessKind } from './manifests';
import type { ChangeFacts, Parameter, PlanChange, ResourceState } from './Plan';

/** A resource's attributes as a reader found them, with `HIDDEN` in place of masked values. */
export interface RawState {
  attributes: Json;
  /** False where unchanged attributes are left out. */
  complete: boolean;
}

/** Whether a type's values matter. Readers skip those of all others. */
export function hasRelevantValues(type: string, types: TypeTable): boolean {
  return types.get(type) !== undefined || isManifestType(type);
}

function parametersOf(attributes: Json): Parameter[] {
  return asList(attributes.parameter ?? attributes.parameters).flatMap(raw => {
    const parameter = asRecord(raw);
    const name = text(parameter.name);
    if (!name) return [];
    const applyMethod = text(parameter.apply_method ?? parameter.applyMethod);
    const given = parameter.value ?? '';
    const value = typeof given === 'symbol' || typeof given === 'object' ? 'hidden' : `=${given}`;
    return { name, valueDigest: shortDigest(name + value), applyMethod };
  });
}

function tagsOf(attributes: Json): Json {
  const [settings] = asList(attributes.settings).map(asRecord);
  const sources = [
    attributes.tags_all,
    attributes.tagsAll,
    attributes.tags,
    attributes.labels,
    settings?.user_labels,
    settings?.userLabels,
  ];
  return Object.assign(Object.create(null), ...sources.map(asRecord));
}

function reduceCloud(type: CloudType, { attributes, complete }: RawState): ResourceState {
  return {
    complete,
    values: pickValues(attributes, attributesOf(type), complete),
    tagDigests: isDatabaseType(type) ? digestLabels(tagsOf(attributes)) : undefined,
    parameters: type.role === 'parameters' ? parametersOf(attributes) : undefined,
  };
}

function reduceManifests(
  facts: Pick<ChangeFacts, 'type' | 'action'>,
  sides: (RawState | undefined)[],
): (ResourceState | undefined)[] {
  const manifests = sides.map(
    (side, index) => side && manifestOf(facts.type, side.attributes, index ? 'after' : 'before'),
  );
  const raws = manifests.flatMap(manifest => (manifest ? [manifest.raw] : []));
  const isKindHidden = !raws.some(raw => asString(raw.kind));
  const isUpdate = facts.action === 'update';
  const inferred = isKindHidden ? inferKind(raws, isUpdate) : undefined;
  const isUnrelated = isKindHidden && !inferred && (isUpdate || showsStatelessKind(raws));
  return manifests.map((manifest, index) => {
    if (!manifest) return undefined;
    const complete = manifest.whole ?? sides[index]?.complete ?? false;
    if (isUnrelated) return { complete };
    const named = inferred && {
      apiVersion: inferred.group ? `${inferred.group}/v1` : 'v1',
      kind: inferred.kind,
    };
    const object = reduceManifest({ ...manifest.raw, ...named });
    // With `apply_only`, kubectl_manifest leaves the object alone when it is destroyed.
    const values = sides[index]?.attributes.apply_only === true ? { apply_only: true } : undefined;
    return { complete, object, values, kindInferred: inferred && true };
  });
}

export function reduceState(
  type: string,
  state: RawState,
  types: TypeTable,
): ResourceState | undefined {
  const cloud = types.get(type);
  if (cloud) return reduceCloud(cloud, state);
  return isManifestType(type) ? reduceManifests({ type, action: 'no-op' }, [state])[0] : undefined;
}

export function checkAddress(address = ''): void {
  if (address.length > LIMITS.addressLength) {
    throw new InputError(
      `An address is longer than the limit of ${LIMITS.addressLength} characters.`,
    );
  }
}

/** The one way from a reader's raw values into a plan. */
export function reduceChange(
  facts: ChangeFacts,
  before: RawState | undefined,
  after: RawState | undefined,
  types: TypeTable,
): PlanChange {
  checkAddress(facts.address);
  checkAddress(facts.movedFrom);
  const cloud = types.get(facts.type);
  if (cloud) {
    return {
      ...facts,
      before: before && reduceCloud(cloud, before),
      after: after && reduceCloud(cloud, after),
    };
  }
  if (!isManifestType(facts.type)) return facts;
  // Even without values, a typed resource tells its kind.
  const known =
    before ??
    (kindOfType(facts.type) && facts.action !== 'create' && facts.action !== 'update'
      ? { attributes: {}, complete: false }
      : undefined);
  const [reducedBefore, reducedAfter] = reduceManifests(facts, [known, after]);
  return { ...facts, before: reducedBefore, after: reducedAfter };
}
