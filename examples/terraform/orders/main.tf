module "db" {
  source = "./modules/postgres"

  service       = "orders"
  instances     = 2
  size          = "200Gi"
  backup_bucket = "larkmarket-db-backups"

  # Restored from the first archive; writes from then on go to the second.
  restore_from = "orders-pg-v1"
  archive_as   = "orders-pg-v2"
}
