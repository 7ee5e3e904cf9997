// A backend with our plugin alone. The real catalog would take minutes of CPU to digest this estate.
const { createBackend } = require('@backstage/backend-defaults');
const { createServiceFactory } = require('@backstage/backend-plugin-api');
const { stringifyEntityRef } = require('@backstage/catalog-model');
const { catalogServiceRef } = require('@backstage/plugin-catalog-node');
const { notificationService } = require('@backstage/plugin-notifications-node');
const { signalsServiceRef } = require('@backstage/plugin-signals-node');
const { readFileSync } = require('node:fs');
const { setImmediate } = require('node:timers/promises');

const entities = JSON.parse(readFileSync(process.env.CATALOG_FILE, 'utf8'));
const byRef = new Map(entities.map(entity => [stringifyEntityRef(entity), entity]));
const catalog = {
  getEntityByRef: async ref => byRef.get(ref),
  getEntitiesByRefs: async ({ entityRefs }) => ({ items: entityRefs.map(ref => byRef.get(ref)) }),
  getEntities: async () => ({ items: [] }),
  async *streamEntities({ pageSize }) {
    for (let start = 0; start < entities.length; start += pageSize) {
      yield entities.slice(start, start + pageSize);
      await setImmediate();
    }
  },
};

const backend = createBackend();
for (const [service, standIn] of [
  [catalogServiceRef, catalog],
  [notificationService, { send: async () => {} }],
  [signalsServiceRef, { publish: async () => {} }],
]) {
  backend.add(createServiceFactory({ service, deps: {}, factory: () => standIn }));
}
backend.add(require('@database-safety/plugin-database-safety-backend').default);

const before = process.cpuUsage();
backend.start().then(() => {
  const { user, system } = process.cpuUsage(before);
  global.startCpuMs = (user + system) / 1_000;
});
