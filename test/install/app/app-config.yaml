app:
  title: Outside portal
  baseUrl: http://localhost:${PORT}
backend:
  baseUrl: http://localhost:${PORT}
  listen: { host: 127.0.0.1, port: '${PORT}' }
  database: { client: better-sqlite3, connection: ':memory:' }
auth:
  providers:
    guest: {}
catalog:
  rules:
    - allow: [Component, Group]
  locations:
    - { type: file, target: ../../entities.yaml }
