variable "after" {
  type    = bool
  default = true
}

# Each chart renders one CloudNativePG Cluster, named wiki-pg.
resource "helm_release" "wiki" {
  name      = "wiki"
  namespace = "lab"
  chart     = "./wiki-${var.after ? "2.0.0" : "1.0.0"}"
  version   = var.after ? "2.0.0" : "1.0.0"
  wait      = false
}
