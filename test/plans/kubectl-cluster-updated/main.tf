variable "after" {
  type    = bool
  default = true
}

resource "kubectl_manifest" "cluster" {
  yaml_body = <<-YAML
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata:
      name: events-pg
      namespace: lab
    spec:
      instances: ${var.after ? 1 : 3}
      storage:
        size: ${var.after ? 20 : 10}Gi
  YAML
}
