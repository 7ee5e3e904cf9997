apiVersion: rds.aws.upbound.io/v1beta3
kind: Instance
metadata: { name: loyalty }
spec:
  deletionPolicy: Orphan
  forProvider: { engine: postgres, skipFinalSnapshot: true }
