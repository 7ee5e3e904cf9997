variable "after" {
  type    = bool
  default = true
}

resource "kubernetes_manifest" "settings" {
  manifest = {
    apiVersion = "v1"
    kind       = "ConfigMap"
    metadata   = { name = "postgres-settings", namespace = "lab" }
    data       = { DATABASE_HOST = "ledger-pg-rw" }
  }
}

resource "kubernetes_manifest" "service" {
  manifest = {
    apiVersion = "v1"
    kind       = "Service"
    metadata   = { name = "web", namespace = "lab" }
    spec       = { selector = { app = "web" }, ports = [{ port = 80, protocol = "TCP" }] }
  }
}

resource "kubernetes_manifest" "policy" {
  manifest = {
    apiVersion = "networking.k8s.io/v1"
    kind       = "NetworkPolicy"
    metadata   = { name = "deny-all", namespace = "lab" }
    spec       = { podSelector = { matchLabels = { app = "web" } }, policyTypes = ["Ingress"] }
  }
}
