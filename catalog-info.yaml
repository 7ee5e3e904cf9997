apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: database-safety
  title: Database Safety
  description: Says whether a plan or a pending change destroys a database, on each catalog entity.
  tags: [backstage-plugin, terraform, opentofu, pulumi, kubernetes]
spec:
  type: backstage-plugin
  lifecycle: experimental
  owner: maintainers
