import type { Database } from '@database-safety/engine';
import { Caption } from '../common/Caption';

/** What a database is and where it lives, which tells staging from production. */
export function DatabaseCaption({
  database,
}: {
  database: Pick<Database, 'kind' | 'engine' | 'version' | 'cluster' | 'namespace'>;
}): JSX.Element {
  const { kind, engine, version, cluster, namespace } = database;
  return (
    <Caption>
      {kind}
      {[engine, version].filter(Boolean).join(' ')}
      {[cluster, namespace].filter(Boolean).join(' / ')}
    </Caption>
  );
}
