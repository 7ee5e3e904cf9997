apiVersion: v1
kind: Namespace
metadata:
  name: billing
  annotations: { rds.services.k8s.aws/deletion-policy: retain }
---
apiVersion: rds.services.k8s.aws/v1alpha1
kind: DBInstance
metadata: { name: ledger, namespace: billing }
spec: { engine: postgres }
---
apiVersion: rds.services.k8s.aws/v1alpha1
kind: DBInstance
metadata:
  name: invoices
  namespace: billing
  annotations: { services.k8s.aws/deletion-policy: delete }
spec: { engine: postgres }
