import type { ObjectRef } from '../../model/KubeObject';
import { textOf } from '../../model/values';
import type { RemedyStep } from '../../report';
import {
  CREATE,
  manifest,
  manifestStep,
  namespaceSteps,
  restoredName,
} from '../../restore/manifests';
import type { Restorer, Scene } from '../../restore/Restorer';
import type { Shaped } from '../../support/shape';
import { camelCase, code, sentences } from '../../support/wording';
import {
  RDS_COPIES,
  type RdsFacts,
  rdsFactsOf,
  rdsRestoration,
  type RdsTarget,
  restoreByCommand,
} from '../aws/restore';
import { rdsBlueprint } from './blueprint';
import { managedBodyOf } from './managed';
import { isNamespacedGroup } from './policy';
import { type ManagedType, managedTypes } from './types';

interface ManagedFacts extends RdsFacts {
  spec?: Shaped<typeof rdsBlueprint>['spec'];
  isComposed: boolean;
}

const EXTERNAL_NAME = 'crossplane.io/external-name';

const CARRIED = [
  'engine',
  'instance_class',
  'db_cluster_instance_class',
  'allocated_storage',
  'multi_az',
  'port',
  'backup_retention_period',
  'kms_key_id',
  'parameter_group_name',
  'db_cluster_parameter_group_name',
];

function managedTypeOf({ group, kind }: ObjectRef): ManagedType | undefined {
  return managedTypes.find(one => one.group === group && one.kind === kind);
}

/** The hand-written providers each restore their own way, and all of them import. */
function restoreAndImport(facts: ManagedFacts, target: RdsTarget): RemedyStep[] {
  const options = { 'db-subnet-group-name': facts.spec?.forProvider?.dbSubnetGroupName };
  const text = `Once it is available, create its object again from its source, with the annotation ${code(`${EXTERNAL_NAME}: ${target.identifier}`)}.`;
  return [restoreByCommand(facts, target, options), { text }];
}

function create(facts: ManagedFacts, scene: Scene, old: ObjectRef, target: RdsTarget): RemedyStep {
  const { values, isCluster, region, isComposed } = facts;
  const {
    forProvider = {},
    writeConnectionSecretToRef: secret,
    providerConfigRef,
  } = facts.spec ?? {};
  const { restoreToPointInTime: _, ...carried } = forProvider;
  const { identifier, snapshot, resourceId, safeguards } = target;
  const name = restoredName(scene, old);
  const settings = {
    ...Object.fromEntries(CARRIED.map(path => [path, values[path]])),
    ...safeguards,
  };
  const clusterScoped = isCluster ? 'v1beta2' : 'v1beta3';
  const spec = {
    forProvider: {
      region,
      identifier: isCluster ? undefined : identifier,
      snapshotIdentifier: snapshot,
      restoreToPointInTime: snapshot
        ? undefined
        : {
            [isCluster ? 'sourceClusterResourceId' : 'sourceDbiResourceId']: resourceId,
            useLatestRestorableTime: true,
          },
      engineVersion: textOf(values, 'engine_version_actual', 'engine_version'),
      ...Object.fromEntries(
        Object.entries(settings).map(([path, value]) => [camelCase(path), value]),
      ),
      ...carried,
    },
    providerConfigRef,
    // Two objects cannot write one Secret.
    writeConnectionSecretToRef:
      secret && name !== old.name ? { ...secret, name: `${secret.name}-restored` } : secret,
  };
  return manifestStep(
    sentences(
      `Create it with ${CREATE}, with any other settings from its source.`,
      isComposed && 'It stands alone: the composite that made the old one does not manage it.',
    ),
    manifest(
      `${old.group}/${isNamespacedGroup(old.group) ? 'v1beta1' : clusterScoped}`,
      { ...old, name },
      spec,
      isCluster ? { annotations: { [EXTERNAL_NAME]: identifier } } : {},
    ),
  );
}

export const crossplaneRestorer: Restorer<ManagedFacts> = {
  name: 'crossplane',
  covers: RDS_COPIES,
  factsOf(known) {
    const object = known.sighting?.object;
    if (!object) return undefined;
    const { wanted, observed } = managedBodyOf(object) ?? {};
    const facts = rdsFactsOf(managedTypeOf(object)?.type.type, known, { ...wanted, ...observed });
    const { spec } = rdsBlueprint(object.blueprint) ?? {};
    return facts && { ...facts, spec, isComposed: Boolean(object.owners?.length) };
  },
  restore(facts, scene) {
    const { object } = scene.recovery;
    if (!object) return { ways: [] };
    return rdsRestoration(facts, scene, target =>
      managedTypeOf(object)?.spellings
        ? restoreAndImport(facts, target)
        : [...namespaceSteps(scene), create(facts, scene, object, target)],
    );
  },
};
