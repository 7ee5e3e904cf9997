apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: { name: search-pg, namespace: lab }
spec: { instances: 2, storage: { size: 10Gi, storageClass: fast } }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
reclaimPolicy: Delete
