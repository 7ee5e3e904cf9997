variable "after" {
  type    = bool
  default = true
}

resource "kubectl_manifest" "cluster" {
  yaml_body = <<-YAML
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata:
      name: ${var.after ? "search-db" : "search-pg"}
      namespace: lab
    spec:
      instances: 2
      storage:
        size: 10Gi
        storageClass: fast
  YAML
}
