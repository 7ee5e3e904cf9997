variable "after" {
  type    = bool
  default = true
}

resource "kubernetes_manifest" "db" {
  manifest = {
    apiVersion = "rds.aws.upbound.io/v1beta3"
    kind       = "Instance"
    metadata   = { name = "loyalty" }
    spec = {
      deletionPolicy = "Orphan"
      forProvider = {
        region            = "eu-west-1"
        engine            = "postgres"
        instanceClass     = "db.t4g.small"
        skipFinalSnapshot = true
      }
    }
  }
}
