# Generated from the engine's families by `npm run generate`. Needs Kubernetes 1.30 or later.
# Refuses to delete the databases of namespaces labelled database-safety/guarded=true, and their CRDs.
# To warn only, set validationActions at the end to Warn. See docs/deletion-guard.md.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: database-safety-deletion-guard
spec:
  failurePolicy: Fail
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels:
        database-safety/guarded: 'true'
    objectSelector: {}
    resourceRules:
      - apiGroups: ['']
        apiVersions: ['*']
        operations: [DELETE]
        resources: [namespaces, persistentvolumeclaims]
        scope: '*'
      - apiGroups: [apps]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [statefulsets]
        scope: '*'
      - apiGroups: [apiextensions.k8s.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [customresourcedefinitions]
        scope: '*'
      - apiGroups: [postgresql.cnpg.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [clusters, databases]
        scope: '*'
      - apiGroups: [postgresql.k8s.enterprisedb.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [clusters, databases]
        scope: '*'
      - apiGroups: [acid.zalan.do]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [postgresqls]
        scope: '*'
      - apiGroups:
          - postgres-operator.crunchydata.com
        apiVersions: ['*']
        operations: [DELETE]
        resources: [postgresclusters]
        scope: '*'
      - apiGroups: [rds.services.k8s.aws]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [dbclusters, dbinstances]
        scope: '*'
      - apiGroups: [documentdb.services.k8s.aws]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [dbclusters, dbinstances]
        scope: '*'
      - apiGroups: [dynamodb.services.k8s.aws]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [tables, globaltables]
        scope: '*'
      - apiGroups: [elasticache.services.k8s.aws]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [replicationgroups, cacheclusters, serverlesscaches]
        scope: '*'
      - apiGroups: [memorydb.services.k8s.aws]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [clusters]
        scope: '*'
      - apiGroups: [opensearchservice.services.k8s.aws]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [domains]
        scope: '*'
      - apiGroups: [rds.aws.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [instances, clusters, clusterinstances]
        scope: '*'
      - apiGroups: [rds.aws.m.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [instances, clusters, clusterinstances]
        scope: '*'
      - apiGroups: [docdb.aws.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [clusters, clusterinstances]
        scope: '*'
      - apiGroups: [docdb.aws.m.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [clusters, clusterinstances]
        scope: '*'
      - apiGroups: [neptune.aws.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [clusters, clusterinstances]
        scope: '*'
      - apiGroups: [neptune.aws.m.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [clusters, clusterinstances]
        scope: '*'
      - apiGroups: [redshift.aws.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [clusters]
        scope: '*'
      - apiGroups: [redshift.aws.m.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [clusters]
        scope: '*'
      - apiGroups: [elasticache.aws.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [replicationgroups, clusters]
        scope: '*'
      - apiGroups: [elasticache.aws.m.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [replicationgroups, clusters]
        scope: '*'
      - apiGroups: [memorydb.aws.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [clusters]
        scope: '*'
      - apiGroups: [memorydb.aws.m.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [clusters]
        scope: '*'
      - apiGroups: [dynamodb.aws.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [tables]
        scope: '*'
      - apiGroups: [dynamodb.aws.m.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [tables]
        scope: '*'
      - apiGroups: [opensearch.aws.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [domains]
        scope: '*'
      - apiGroups: [opensearch.aws.m.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [domains]
        scope: '*'
      - apiGroups: [sql.gcp.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [databaseinstances, databases]
        scope: '*'
      - apiGroups: [sql.gcp.m.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [databaseinstances, databases]
        scope: '*'
      - apiGroups: [alloydb.gcp.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [clusters]
        scope: '*'
      - apiGroups: [alloydb.gcp.m.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [clusters]
        scope: '*'
      - apiGroups: [spanner.gcp.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [databases, instances]
        scope: '*'
      - apiGroups: [spanner.gcp.m.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [databases, instances]
        scope: '*'
      - apiGroups: [dbforpostgresql.azure.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [flexibleservers]
        scope: '*'
      - apiGroups: [dbforpostgresql.azure.m.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [flexibleservers]
        scope: '*'
      - apiGroups: [dbformysql.azure.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [flexibleservers]
        scope: '*'
      - apiGroups: [dbformysql.azure.m.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [flexibleservers]
        scope: '*'
      - apiGroups: [sql.azure.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [mssqlservers, mssqldatabases]
        scope: '*'
      - apiGroups: [sql.azure.m.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [mssqlservers, mssqldatabases]
        scope: '*'
      - apiGroups: [cosmosdb.azure.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [accounts]
        scope: '*'
      - apiGroups: [cosmosdb.azure.m.upbound.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [accounts]
        scope: '*'
      - apiGroups: [rds.aws.crossplane.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [dbinstances, dbclusters]
        scope: '*'
      - apiGroups: [database.aws.crossplane.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [rdsinstances]
        scope: '*'
      - apiGroups: [postgresql.sql.crossplane.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [databases]
        scope: '*'
      - apiGroups: [mysql.sql.crossplane.io]
        apiVersions: ['*']
        operations: [DELETE]
        resources: [databases]
        scope: '*'
  variables:
    - name: name
      expression: oldObject.metadata.name
    - name: labels
      expression: oldObject.metadata.?labels.orValue({})
    - name: owners
      expression: oldObject.metadata.?ownerReferences.orValue([])
    - name: spec
      expression: dyn(oldObject).spec
    - name: isClaim
      expression: request.resource.resource == 'persistentvolumeclaims'
    - name: isStatefulSet
      expression: request.resource.resource == 'statefulsets'
    - name: isAllowed
      expression: oldObject.metadata.?annotations[?'database-safety/allow-delete'].orValue('') == variables.name
    - name: isUnderWay
      expression: |-
        has(oldObject.metadata.deletionTimestamp) ||
        (has(oldObject.metadata.namespace) && has(namespaceObject.metadata.deletionTimestamp))
    - name: operators
      expression: |-
        [
          {'group': 'postgresql.cnpg.io', 'plural': 'clusters', 'label': 'cnpg.io/cluster', 'prefix': '', 'accounts': 'cnpg-manager|cloudnative-pg'},
          {'group': 'postgresql.k8s.enterprisedb.io', 'plural': 'clusters', 'label': 'k8s.enterprisedb.io/cluster', 'prefix': '', 'accounts': 'postgresql-operator-manager'},
          {'group': 'acid.zalan.do', 'plural': 'postgresqls', 'label': 'cluster-name', 'prefix': 'pgdata-', 'accounts': 'postgres-operator'},
          {'group': 'postgres-operator.crunchydata.com', 'plural': 'postgresclusters', 'label': 'postgres-operator.crunchydata.com/cluster', 'prefix': '', 'accounts': 'pgo'}
        ].filter(o,
          (o.label in variables.labels && (!variables.isClaim || variables.name.startsWith(o.prefix))) ||
          variables.owners.exists(owner, owner.apiVersion.startsWith(o.group + '/')))
    - name: namesEngine
      expression: |-
        ([variables.name] +
          variables.labels.map(key, key + ' ' + variables.labels[key]) +
          (variables.isClaim ? [] :
            variables.spec.volumeClaimTemplates.map(claim, claim.metadata.name) +
            variables.spec.template.spec.containers.map(container, container.?image.orValue('')))
        ).exists(text, text.lowerAscii().matches('(?:^|[^a-z])(?:postgres(?:ql)?|pgdata|pgsql|patroni|spilo|timescale(?:db)?|mysql|mariadb|galera|percona|mssql|sqlserver|oracle|mongo(?:db)?(?:atlas)?|redis|valkey|cassandra|scylla(?:db)?|cockroach(?:db)?|clickhouse|elasticsearch|opensearch|couch(?:db|base)|neo4j|influx(?:db)?|etcd|tidb|vitess|yugabyte(?:db)?|postgis|pgvecto(?:r|rs)?|pgautoupgrade|paradedb|citus|greenplum|qdrant|weaviate|milvus|chromadb|surreal(?:db)?|arango(?:db)?|aerospike|ydb|questdb|rethinkdb|ravendb|keydb|dragonflydb|foundationdb|firebird|singlestore|oceanbase|tikv|memgraph|dgraph|orientdb|eventstoredb|cratedb|starrocks|tarantool)(?:[^a-z]|$)'))
    - name: isAnotherOperators
      expression: |-
        variables.owners.exists(owner, owner.kind != 'StatefulSet') ||
        variables.labels[?'app.kubernetes.io/managed-by'].orValue('').lowerAscii().contains('operator')
    - name: takesClaims
      expression: |-
        variables.spec.?persistentVolumeClaimRetentionPolicy.?whenDeleted.orValue('') == 'Delete' &&
        has(variables.spec.volumeClaimTemplates) &&
        request.?options.?propagationPolicy.orValue('') != 'Orphan'
    - name: isGuarded
      expression: |-
        request.resource.resource == 'customresourcedefinitions' ?
        variables.name in [
          'clusters.postgresql.cnpg.io',
          'databases.postgresql.cnpg.io',
          'scheduledbackups.postgresql.cnpg.io',
          'backups.postgresql.cnpg.io',
          'objectstores.barmancloud.cnpg.io',
          'clusters.postgresql.k8s.enterprisedb.io',
          'databases.postgresql.k8s.enterprisedb.io',
          'scheduledbackups.postgresql.k8s.enterprisedb.io',
          'backups.postgresql.k8s.enterprisedb.io',
          'postgresqls.acid.zalan.do',
          'postgresclusters.postgres-operator.crunchydata.com',
          'dbclusters.rds.services.k8s.aws',
          'dbinstances.rds.services.k8s.aws',
          'dbclusters.documentdb.services.k8s.aws',
          'dbinstances.documentdb.services.k8s.aws',
          'tables.dynamodb.services.k8s.aws',
          'globaltables.dynamodb.services.k8s.aws',
          'replicationgroups.elasticache.services.k8s.aws',
          'cacheclusters.elasticache.services.k8s.aws',
          'serverlesscaches.elasticache.services.k8s.aws',
          'clusters.memorydb.services.k8s.aws',
          'domains.opensearchservice.services.k8s.aws',
          'instances.rds.aws.upbound.io',
          'instances.rds.aws.m.upbound.io',
          'clusters.rds.aws.upbound.io',
          'clusters.rds.aws.m.upbound.io',
          'clusterinstances.rds.aws.upbound.io',
          'clusterinstances.rds.aws.m.upbound.io',
          'clusters.docdb.aws.upbound.io',
          'clusters.docdb.aws.m.upbound.io',
          'clusterinstances.docdb.aws.upbound.io',
          'clusterinstances.docdb.aws.m.upbound.io',
          'clusters.neptune.aws.upbound.io',
          'clusters.neptune.aws.m.upbound.io',
          'clusterinstances.neptune.aws.upbound.io',
          'clusterinstances.neptune.aws.m.upbound.io',
          'clusters.redshift.aws.upbound.io',
          'clusters.redshift.aws.m.upbound.io',
          'replicationgroups.elasticache.aws.upbound.io',
          'replicationgroups.elasticache.aws.m.upbound.io',
          'clusters.elasticache.aws.upbound.io',
          'clusters.elasticache.aws.m.upbound.io',
          'clusters.memorydb.aws.upbound.io',
          'clusters.memorydb.aws.m.upbound.io',
          'tables.dynamodb.aws.upbound.io',
          'tables.dynamodb.aws.m.upbound.io',
          'domains.opensearch.aws.upbound.io',
          'domains.opensearch.aws.m.upbound.io',
          'databaseinstances.sql.gcp.upbound.io',
          'databaseinstances.sql.gcp.m.upbound.io',
          'databases.sql.gcp.upbound.io',
          'databases.sql.gcp.m.upbound.io',
          'clusters.alloydb.gcp.upbound.io',
          'clusters.alloydb.gcp.m.upbound.io',
          'databases.spanner.gcp.upbound.io',
          'databases.spanner.gcp.m.upbound.io',
          'instances.spanner.gcp.upbound.io',
          'instances.spanner.gcp.m.upbound.io',
          'flexibleservers.dbforpostgresql.azure.upbound.io',
          'flexibleservers.dbforpostgresql.azure.m.upbound.io',
          'flexibleservers.dbformysql.azure.upbound.io',
          'flexibleservers.dbformysql.azure.m.upbound.io',
          'mssqlservers.sql.azure.upbound.io',
          'mssqlservers.sql.azure.m.upbound.io',
          'mssqldatabases.sql.azure.upbound.io',
          'mssqldatabases.sql.azure.m.upbound.io',
          'accounts.cosmosdb.azure.upbound.io',
          'accounts.cosmosdb.azure.m.upbound.io',
          'dbinstances.rds.aws.crossplane.io',
          'dbclusters.rds.aws.crossplane.io',
          'rdsinstances.database.aws.crossplane.io',
          'databases.postgresql.sql.crossplane.io',
          'databases.mysql.sql.crossplane.io',
          'usages.protection.crossplane.io',
          'clusterusages.protection.crossplane.io',
          'usages.apiextensions.crossplane.io'
        ] :
        variables.isClaim ?
          size(variables.operators) > 0 || (!variables.isAnotherOperators && variables.namesEngine) :
        variables.isStatefulSet ?
          variables.takesClaims && !variables.isAnotherOperators && variables.namesEngine :
        has(oldObject.metadata.namespace) || variables.labels[?'database-safety/guarded'].orValue('') == 'true'
    - name: isCleanUp
      expression: |-
        request.userInfo.username in [
          'system:serviceaccount:kube-system:generic-garbage-collector',
          'system:serviceaccount:kube-system:statefulset-controller',
          'system:kube-controller-manager'
        ] &&
        (variables.isClaim ||
          variables.owners.exists(owner, owner.apiVersion.startsWith(request.resource.group + '/')))
    - name: isOperator
      expression: |-
        (variables.isClaim || variables.isStatefulSet) &&
        request.userInfo.username.startsWith('system:serviceaccount:') &&
        variables.operators.exists(o,
          request.userInfo.username.matches('[:-](' + o.accounts + ')$') ||
          (authorizer.group(o.group).resource(o.plural).subresource('status').namespace(request.namespace).check('patch').allowed() &&
            !authorizer.group(o.group).resource('*').namespace(request.namespace).check('patch').allowed()))
  validations:
    - expression: |-
        variables.isAllowed || variables.isUnderWay || !variables.isGuarded ||
        variables.isCleanUp || variables.isOperator
      messageExpression: |-
        request.kind.kind + ' ' + variables.name + ' is guarded by Database Safety, as data goes with it. ' +
        'If you mean to delete it, check its backups, run this and try again: kubectl ' +
        (has(oldObject.metadata.namespace) ? '-n ' + request.namespace + ' ' : '') +
        'annotate ' + request.resource.resource +
        (request.resource.group == '' ? '' : '.' + request.resource.group) + '/' + variables.name +
        ' --overwrite database-safety/allow-delete=' + variables.name
      reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: database-safety-deletion-guard
spec:
  policyName: database-safety-deletion-guard
  validationActions: [Deny]
