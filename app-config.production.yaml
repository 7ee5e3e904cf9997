# An example for production, laid over app-config.yaml with BACKSTAGE_ENV=production or --config.
# Add your own sign-in provider, permission policy and catalog locations.
app:
  baseUrl: ${PORTAL_URL}

backend:
  baseUrl: ${PORTAL_URL}
  listen:
    host: ${LISTEN_HOST:-127.0.0.1} # 0.0.0.0 in a container
  database:
    client: pg
    connection:
      host: ${POSTGRES_HOST}
      port: ${POSTGRES_PORT:-5432}
      user: ${POSTGRES_USER}
      password: ${POSTGRES_PASSWORD}
  auth:
    externalAccess:
      - type: static
        options:
          token: ${DATABASE_SAFETY_TOKEN} # No default: without it, start-up fails.
          subject: ci
        # Service tokens skip the permission policy, so only this limits them.
        accessRestrictions:
          - plugin: database-safety

kubernetes:
  serviceLocatorMethod: { type: multiTenant }
  clusterLocatorMethods:
    - type: config
      clusters:
        # Its account is bound to deploy/cluster-role.yaml.
        - name: prod
          url: ${KUBERNETES_URL}
          caData: ${KUBERNETES_CA_DATA}
          authProvider: serviceAccount
          serviceAccountToken: ${KUBERNETES_TOKEN}

databaseSafety:
  reviews:
    platformGroup: group:default/platform
