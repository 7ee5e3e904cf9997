# What the demo and production share. Backstage lays every other file over this one, so whatever
# lets someone in belongs in app-config.demo.yaml or app-config.production.yaml.
app:
  baseUrl: http://localhost:3000
  listen: { host: 127.0.0.1, port: 3000 }
  packages: all
  extensions:
    # Cards appear in the order in which they are listed.
    - entity-card:database-safety/verdict
    - entity-card:catalog/has-subcomponents: false
    - entity-card:catalog/depends-on-components: false
    - page:catalog: { config: { path: / } }

backend:
  baseUrl: http://localhost:7007
  listen: { host: 127.0.0.1, port: 7007 }
  actions:
    pluginSources: [catalog, database-safety]

permission:
  enabled: true

catalog:
  rules:
    - allow: [Component, Resource, System, Group, User]
