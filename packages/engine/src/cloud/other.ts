import type { CloudType } from './CloudType';

export const other: CloudType[] = [
  {
    type: 'postgresql_database',
    aliases: ['postgresql:index/database:Database'],
    role: 'database',
    label: 'PostgreSQL database',
    name: 'name',
    engine: 'postgres',
  },
  {
    type: 'mysql_database',
    aliases: ['mysql:index/database:Database'],
    role: 'database',
    label: 'MySQL database',
    name: 'name',
    engine: 'mysql',
  },
  {
    type: 'helm_release',
    aliases: ['kubernetes:helm.sh/v3:Release'],
    role: 'helm-release',
    label: 'Helm release',
    name: 'name',
    attributes: ['namespace', 'chart', 'version', 'metadata.namespace'],
  },
];
