variable "after" {
  type    = bool
  default = true
}

resource "kubernetes_namespace_v1" "billing" {
  count = var.after ? 0 : 1

  metadata {
    name        = "billing"
    annotations = { "rds.services.k8s.aws/deletion-policy" = "retain" }
  }
}
