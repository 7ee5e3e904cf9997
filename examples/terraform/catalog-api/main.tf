variable "cache_ttl_seconds" {
  description = "How long product pages are cached."
  type        = number
  default     = 300
}

resource "kubernetes_config_map_v1" "settings" {
  metadata {
    name      = "catalog-api"
    namespace = "catalog"
    labels    = { "backstage.io/kubernetes-id" = "catalog-api" }
  }

  data = {
    CACHE_TTL_SECONDS = var.cache_ttl_seconds
    DATABASE_HOST     = "catalog-pg-rw"
    PAGE_SIZE         = 48
  }
}
