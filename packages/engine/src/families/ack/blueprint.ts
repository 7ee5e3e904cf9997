import { count, fields, flag, listOf, text } from '../../support/shape';

const reference = fields({ from: fields({ name: text, namespace: text }) });

/** What a restore of a `DBInstance` or a `DBCluster` needs beyond the values of its row. */
export const rdsBlueprint = fields({
  spec: fields({
    dbSubnetGroupName: text,
    dbSubnetGroupRef: reference,
    vpcSecurityGroupIDs: listOf(text),
    vpcSecurityGroupRefs: listOf(reference),
    dbParameterGroupRef: reference,
    dbClusterParameterGroupRef: reference,
    optionGroupName: text,
    port: count,
    publiclyAccessible: flag,
    storageType: text,
    iops: count,
    engineMode: text,
    dbClusterInstanceClass: text,
    serverlessV2ScalingConfiguration: fields({ minCapacity: count, maxCapacity: count }),
    enableIAMDatabaseAuthentication: flag,
    sourceDBClusterIdentifier: text,
  }),
  status: fields({ dbiResourceID: text, dbClusterResourceID: text }),
});
