import type { JsonObject } from '@backstage/types';
import { isoTime, DAY, HOUR } from '../support/time';
import { startCompany } from './company';
import { cnpg, storageClass } from './inputs';
import type { PortalOptions } from './TestPortal';

type Fields = Record<string, unknown>;

export const ORDERS_ID = 'prod/Cluster.postgresql.cnpg.io/orders/orders-pg';

export const namespace = (name: string, metadata = {}): Fields => ({
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: { name, ...metadata },
});

/** `orders-pg`, archiving continuously. */
export function archived(metadata: Fields = {}): Fields {
  const cluster = cnpg('orders', {
    uid: 'first',
    creationTimestamp: '2025-01-01T00:00:00Z',
    ...metadata,
  });
  return {
    ...cluster,
    spec: {
      instances: 1,
      storage: { size: '1Gi', storageClass: 'block' },
      backup: { barmanObjectStore: { destinationPath: 's3://backups/orders' } },
    },
    status: {
      ...(cluster.status as Fields),
      conditions: [{ type: 'ContinuousArchiving', status: 'True' }],
    },
  };
}

export const backup = {
  apiVersion: 'postgresql.cnpg.io/v1',
  kind: 'Backup',
  metadata: { name: 'nightly', namespace: 'orders' },
  spec: { cluster: { name: 'orders-pg' } },
  status: { phase: 'completed', stoppedAt: isoTime(Date.now() - DAY + HOUR) },
};

/** A company whose cluster holds `objects` beside `ledger-pg`, and can be made to hold others. */
export async function startHolding(
  objects: Fields[],
  config: JsonObject = {},
  options: PortalOptions = {},
) {
  const always = [storageClass, cnpg('ledger')];
  const clusters = { prod: [...always, namespace('orders'), ...objects] };
  const portal = await startCompany(config, { clusters, ...options });
  return {
    portal,
    async become(...next: Fields[]) {
      const hasNamespace = next.some(({ kind }) => kind === 'Namespace');
      clusters.prod = [...always, ...(hasNamespace ? [] : [namespace('orders')]), ...next];
      await portal.runTasks();
    },
    alarms: () =>
      portal.notifications.send.mock.calls
        .map(([sent]) => sent)
        .filter(({ payload }) => /gone|new database/.test(payload.title)),
  };
}
