variable "after" {
  type    = bool
  default = true
}

resource "kubernetes_manifest" "db" {
  manifest = {
    apiVersion = "rds.services.k8s.aws/v1alpha1"
    kind       = "DBInstance"
    metadata = {
      name        = "refunds"
      namespace   = "lab"
      annotations = { "services.k8s.aws/deletion-policy" = "delete" }
    }
    spec = { dbInstanceIdentifier = "refunds", dbInstanceClass = "db.t4g.small", engine = "postgres" }
  }
}
