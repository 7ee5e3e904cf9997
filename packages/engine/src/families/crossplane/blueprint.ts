import { count, fields, flag, listOf, type Shape, text } from '../../support/shape';

const reference = fields({ name: text, namespace: text });
const secretKey = fields({ name: text, namespace: text, key: text });

/** Older versions of a kind have a list of one where newer ones have an object. */
function block<T>(shape: Shape<T>): Shape<T> {
  return raw => shape(Array.isArray(raw) ? raw[0] : raw);
}

/** What a restore of an RDS instance or cluster needs beyond the values of its row. */
export const rdsBlueprint = fields({
  spec: fields({
    providerConfigRef: fields({ kind: text, name: text }),
    writeConnectionSecretToRef: reference,
    forProvider: fields({
      dbSubnetGroupName: text,
      dbSubnetGroupNameRef: reference,
      vpcSecurityGroupIds: listOf(text),
      vpcSecurityGroupIdRefs: listOf(reference),
      optionGroupName: text,
      publiclyAccessible: flag,
      storageEncrypted: flag,
      storageType: text,
      iops: count,
      engineMode: text,
      serverlessv2ScalingConfiguration: block(fields({ minCapacity: count, maxCapacity: count })),
      iamDatabaseAuthenticationEnabled: flag,
      manageMasterUserPassword: flag,
      passwordSecretRef: secretKey,
      masterPasswordSecretRef: secretKey,
      restoreToPointInTime: block(
        fields({ sourceDbInstanceIdentifier: text, sourceClusterIdentifier: text }),
      ),
    }),
  }),
});
