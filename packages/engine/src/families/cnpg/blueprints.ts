import { count, fields, flag, listOf, mapOf, type Shaped, text } from '../../support/shape';

// What only a restore needs. A Secret is named, with its key, and never read.

const named = fields({ name: text });
const secretKey = fields({ name: text, key: text });
const transfer = fields({ compression: text, encryption: text, maxParallel: count, jobs: count });

const storeAccess = fields({
  s3Credentials: fields({
    accessKeyId: secretKey,
    secretAccessKey: secretKey,
    sessionToken: secretKey,
    region: secretKey,
    inheritFromIAMRole: flag,
  }),
  azureCredentials: fields({
    connectionString: secretKey,
    storageAccount: secretKey,
    storageKey: secretKey,
    storageSasToken: secretKey,
    inheritFromAzureAD: flag,
    useDefaultAzureCredentials: flag,
  }),
  googleCredentials: fields({ applicationCredentials: secretKey, gkeEnvironment: flag }),
  endpointCA: secretKey,
  wal: transfer,
  data: transfer,
});

export type StoreAccess = Shaped<typeof storeAccess>;

export const storage = fields({
  size: text,
  storageClass: text,
  pvcTemplate: fields({
    storageClassName: text,
    resources: fields({ requests: fields({ storage: text }) }),
  }),
});

/** The marks by which a cloud knows a service account, and lets it into the bucket. */
const identity = mapOf(text, key =>
  /^(?:eks\.amazonaws\.com\/role-arn|iam\.gke\.io\/gcp-service-account|azure\.workload\.identity\/(?:client-id|tenant-id|use))$/.test(
    key,
  ),
);
const identityMarks = fields({ annotations: identity, labels: identity });
const application = fields({ database: text, owner: text, secret: named });

export const clusterBlueprint = fields({
  spec: fields({
    imageCatalogRef: fields({ apiGroup: text, kind: text, name: text, major: count }),
    imagePullSecrets: listOf(named),
    postgresUID: count,
    postgresGID: count,
    tablespaces: listOf(fields({ name: text, storage, owner: named, temporary: flag })),
    enableSuperuserAccess: flag,
    superuserSecret: named,
    serviceAccountName: text,
    serviceAccountTemplate: fields({ metadata: identityMarks }),
    inheritedMetadata: identityMarks,
    priorityClassName: text,
    affinity: fields({
      nodeSelector: mapOf(text),
      tolerations: listOf(fields({ key: text, operator: text, value: text, effect: text })),
    }),
    postgresql: fields({
      shared_preload_libraries: listOf(text),
      extensions: listOf(fields({ name: text, image: fields({ reference: text }) })),
    }),
    bootstrap: fields({ initdb: application, recovery: application, pg_basebackup: application }),
    backup: fields({
      barmanObjectStore: storeAccess,
      volumeSnapshot: fields({ walClassName: text, tablespaceClassName: mapOf(text) }),
    }),
  }),
});

export const storeBlueprint = fields({ spec: fields({ configuration: storeAccess }) });

export const backupBlueprint = fields({
  status: fields({
    backupId: text,
    snapshotBackupStatus: fields({
      elements: listOf(fields({ name: text, type: text, tablespaceName: text })),
    }),
  }),
});

export const contentBlueprint = fields({
  spec: fields({ driver: text }),
  status: fields({ snapshotHandle: text }),
});
