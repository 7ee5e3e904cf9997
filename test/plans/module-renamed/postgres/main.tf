resource "kubernetes_manifest" "cluster" {
  manifest = {
    apiVersion = "postgresql.cnpg.io/v1"
    kind       = "Cluster"
    metadata   = { name = "ledger-pg", namespace = "lab" }
    spec       = { instances = 1, storage = { size = "10Gi", storageClass = "fast" } }
  }
}
