apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: wiki-pg
  namespace: lab
  annotations: { meta.helm.sh/release-name: wiki, meta.helm.sh/release-namespace: lab }
spec: { instances: 1, storage: { size: 1Gi } }
