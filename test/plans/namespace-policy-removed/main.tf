variable "after" {
  type    = bool
  default = true
}

resource "kubernetes_namespace_v1" "tax" {
  metadata {
    name        = "tax"
    annotations = merge({ team = "finance" }, var.after ? {} : { "rds.services.k8s.aws/deletion-policy" = "retain" })
  }
}
