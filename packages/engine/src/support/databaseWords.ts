const ENGINES =
  /^(?:postgres(?:ql)?|pgdata|pgsql|patroni|spilo|timescale(?:db)?|mysql|mariadb|galera|percona|mssql|sqlserver|oracle|mongo(?:db)?(?:atlas)?|redis|valkey|cassandra|scylla(?:db)?|cockroach(?:db)?|clickhouse|elasticsearch|opensearch|couch(?:db|base)|neo4j|influx(?:db)?|etcd|tidb|vitess|yugabyte(?:db)?|postgis|pgvecto(?:r|rs)?|pgautoupgrade|paradedb|citus|greenplum|qdrant|weaviate|milvus|chromadb|surreal(?:db)?|arango(?:db)?|aerospike|ydb|questdb|rethinkdb|ravendb|keydb|dragonflydb|foundationdb|firebird|singlestore|oceanbase|tikv|memgraph|dgraph|orientdb|eventstoredb|cratedb|starrocks|tarantool)$/;

/** Finds an engine as a word of lower-case text. It is also valid as RE2, which CEL uses. */
export const ENGINE_WORD = new RegExp(`(?:^|[^a-z])${ENGINES.source.slice(1, -1)}(?:[^a-z]|$)`);

const STORES =
  /^(?:db|dbs|pg|databases?|sql|cloudsql|nosql|rds|aurora|dynamodb|docdb(?:elastic)?|documentdb|neptune(?:graph)?|redshift(?:serverless)?|memorydb|elasticache|keyspaces?|timestream\w*|qldb|dsql|spanner|alloydb|bigtable|bigquery|firestore|cosmos(?:db)?|kusto|dbfor\w+|opensearch\w+|neon|planetscale|pxc|psmdb)$/;

/** The lower-case words of a name, whichever way it is cased. */
export function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/([A-Z])([A-Z][a-z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
}

/** The database engine that a name mentions, if any. */
export function engineIn(name: string): string | undefined {
  return [...wordsOf(name), ...name.toLowerCase().split(/[^a-z]+/)].find(word =>
    ENGINES.test(word),
  );
}

export function hasEngineWord(name: string): boolean {
  return ENGINE_WORD.test(name.toLowerCase());
}

export function mentionsDatabase(name: string): boolean {
  return Boolean(engineIn(name)) || wordsOf(name).some(word => STORES.test(word));
}

/** What stands beside a database, and is often named after it. */
const HELPERS =
  /^(?:bastion|jump(?:box|host)?|proxy|(?:pg)?bouncer|pooler|clients?|migrat\w+|exporter|(?:pg)?admin|runner|tunnel|access)$/;

/** Whether a name that a person chose says that this is a database, or its data. */
export function namesDatabase(name: string): boolean {
  const words = wordsOf(name);
  const isNamed =
    engineIn(name) ||
    words.some(word => /^(?:db|database|pg|psql|sql|dbdata|dbserver)\d*$/.test(word));
  // In an address, only the last step says what the thing itself is.
  const own = wordsOf(name.slice(name.lastIndexOf('.') + 1));
  return Boolean(isNamed) && !own.some(word => HELPERS.test(word));
}

// What a type is, is its last word: `aws_db_subnet_group` is a group, not a database.
const HOLDERS =
  /^(?:cluster|instance|server|table|container|collection|keyspace|namespace|dataset|domain|cache|graph|ledger|schema|deployment|branch|project|system|pool|enterprise|community|installation|datacenter|claim|v\d+)$/;
const NOT_HOLDERS =
  /(?:iam|policy|role|grant|privilege|permission|user|proxy|alert|monitor|dashboard|reserved)/;

/** Whether a resource type or Kubernetes kind that we have no facts on may hold data. */
export function looksLikeDatabase(family: string, kind: string): boolean {
  const words = wordsOf(kind);
  const last = words.at(-1) ?? '';
  if (!mentionsDatabase(`${family} ${kind}`) || words.some(word => NOT_HOLDERS.test(word))) {
    return false;
  }
  const isReplicationGroup = words.slice(-2).join(' ') === 'replication group';
  return HOLDERS.test(last) || mentionsDatabase(last) || isReplicationGroup;
}
