import { nested } from '../../cloud/managed';
import type { ObjectRef } from '../../model/KubeObject';
import { textOf, type Value } from '../../model/values';
import type { RemedyStep } from '../../report';
import {
  CREATE,
  manifest,
  manifestStep,
  namespaceSteps,
  restoredName,
} from '../../restore/manifests';
import type { Restorer } from '../../restore/Restorer';
import type { Json } from '../../support/json';
import type { Shaped } from '../../support/shape';
import {
  RDS_COPIES,
  type RdsFacts,
  rdsFactsOf,
  rdsRestoration,
  type RdsTarget,
  restoreByCommand,
} from '../aws/restore';
import { rdsBlueprint } from './blueprint';
import { type AckBody, DELETE_OPTIONS } from './cloud';
import { type AckType, ackTypes } from './fields';

interface AckFacts extends RdsFacts {
  spec?: Shaped<typeof rdsBlueprint>['spec'];
}

const CARRIED = [
  'engine',
  'engine_version',
  'instance_class',
  'multi_az',
  'backup_retention_period',
  'parameter_group_name',
  'db_cluster_parameter_group_name',
];

function ackTypeOf({ group, kind }: ObjectRef): AckType | undefined {
  return ackTypes.find(one => `${one.service}.services.k8s.aws` === group && one.kind === kind);
}

function create(facts: AckFacts, ref: ObjectRef, target: RdsTarget): RemedyStep[] {
  const { values, isCluster, region } = facts;
  const { sourceDBClusterIdentifier: _, ...spec } = facts.spec ?? {};
  const { identifier, snapshot, safeguards } = target;
  const { paths = {} } = ackTypeOf(ref) ?? {};
  const name = isCluster ? 'cluster_identifier' : 'identifier';
  const settings = Object.entries({
    [name]: identifier,
    snapshot_identifier: snapshot,
    ...Object.fromEntries(CARRIED.map(path => [path, values[path]])),
    ...safeguards,
  }).filter((entry): entry is [string, Value] => entry[1] !== undefined);
  const inSpec = nested(
    settings.flatMap(([path, value]) => (paths[path] ? [[paths[path], value]] : [])),
  );
  const annotations = {
    'services.k8s.aws/region': region,
    ...Object.fromEntries(
      Object.entries(DELETE_OPTIONS).map(([path, key]) => [key, String(safeguards[path])]),
    ),
    // Unlike `adopt-or-create`, this never makes an empty one.
    ...(!snapshot && {
      'services.k8s.aws/adoption-policy': 'adopt',
      'services.k8s.aws/adoption-fields': JSON.stringify({
        [paths[name].slice('spec.'.length)]: identifier,
      }),
    }),
  };
  const object = manifest(
    `${ref.group}/v1alpha1`,
    ref,
    { ...(inSpec.spec as Json), ...spec },
    { annotations },
  );
  if (snapshot) {
    const text = `Create it with ${CREATE}, with any other settings from its source.`;
    return [manifestStep(text, object)];
  }
  // ACK has no field for the backups of a database that is gone.
  return [
    restoreByCommand(facts, target, {
      'db-subnet-group-name': spec.dbSubnetGroupName,
      'vpc-security-group-ids': spec.vpcSecurityGroupIDs,
      'db-parameter-group-name': textOf(values, 'parameter_group_name'),
      'db-cluster-parameter-group-name': textOf(values, 'db_cluster_parameter_group_name'),
    }),
    manifestStep(`Once it is available, have ACK adopt it, with ${CREATE}.`, object),
  ];
}

export const ackRestorer: Restorer<AckFacts> = {
  name: 'ack',
  covers: RDS_COPIES,
  factsOf(known) {
    const object = known.sighting?.object;
    const { spec, status } = rdsBlueprint(object?.blueprint) ?? {};
    const { values = {} } = (object?.body ?? {}) as AckBody;
    const resourceId = status?.dbiResourceID ?? status?.dbClusterResourceID;
    const facts = object && rdsFactsOf(ackTypeOf(object)?.type, known, values, resourceId);
    return facts && { ...facts, spec };
  },
  restore(facts, scene) {
    const { object } = scene.recovery;
    if (!object) return { ways: [] };
    const ref = { ...object, name: restoredName(scene, object) };
    return rdsRestoration(facts, scene, target => [
      ...namespaceSteps(scene),
      ...create(facts, ref, target),
    ]);
  },
};
