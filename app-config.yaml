# The demo portal. It signs anyone in as a guest, so it listens on loopback only.
app:
  title: Larkmarket
  baseUrl: http://localhost:3000
  listen: { host: 127.0.0.1, port: 3000 }
  packages: all
  extensions:
    # Cards appear in the order in which they are listed.
    - entity-card:database-safety/verdict
    - entity-card:catalog/has-subcomponents: false
    - entity-card:catalog/depends-on-components: false
    - page:catalog: { config: { path: / } }

organization:
  name: Larkmarket

backend:
  baseUrl: http://localhost:7007
  listen: { host: 127.0.0.1, port: 7007 }
  cors: { origin: 'http://localhost:3000', credentials: true }
  database: { client: better-sqlite3, connection: ':memory:' }
  actions:
    pluginSources: [catalog, database-safety]
  auth:
    externalAccess:
      - type: static
        options:
          token: ${DATABASE_SAFETY_TOKEN:-demo-ci-token}
          subject: ci
        accessRestrictions:
          - plugin: database-safety

auth:
  providers:
    guest: {}

permission:
  enabled: true

catalog:
  rules:
    - allow: [Component, Resource, System, Group, User]
  locations:
    - { type: file, target: ../../examples/catalog.yaml }

demo:
  examples: ../../examples

search:
  collators:
    catalog:
      schedule:
        &often { frequency: { seconds: 15 }, timeout: { minutes: 1 }, initialDelay: { seconds: 8 } }
    databaseSafety:
      schedule: *often

databaseSafety:
  reviews:
    platformGroup: group:default/platform
  roots:
    - { root: catalog-api, entity: component:default/catalog-api }
    - { root: inventory, entity: component:default/inventory }
    - { root: block-storage, entity: resource:default/block-storage }
