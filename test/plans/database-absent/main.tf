variable "after" {
  type    = bool
  default = true
}

resource "kubernetes_manifest" "reports" {
  manifest = {
    apiVersion = "postgresql.cnpg.io/v1"
    kind       = "Database"
    metadata   = { name = "reports", namespace = "lab" }
    spec = {
      cluster = { name = "ledger-pg" }
      name    = "reports"
      owner   = "app"
      ensure  = var.after ? "absent" : "present"
    }
  }
}
