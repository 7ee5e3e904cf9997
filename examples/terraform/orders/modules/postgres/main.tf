locals {
  name   = "${var.service}-pg"
  labels = { "backstage.io/kubernetes-id" = var.service }

  object_store = {
    destinationPath = "s3://${var.backup_bucket}/${var.service}"
    s3Credentials   = { inheritFromIAMRole = true }
  }
}

resource "kubernetes_manifest" "cluster" {
  manifest = {
    apiVersion = "postgresql.cnpg.io/v1"
    kind       = "Cluster"
    metadata = {
      name      = local.name
      namespace = var.service
      labels    = local.labels
    }
    spec = {
      instances = var.instances
      imageName = "ghcr.io/cloudnative-pg/postgresql:16.4"
      storage   = { size = var.size, storageClass = "gp3" }

      bootstrap = { recovery = { source = "origin" } }
      externalClusters = [{
        name              = "origin"
        barmanObjectStore = merge(local.object_store, { serverName = var.restore_from })
      }]

      backup = {
        retentionPolicy   = "30d"
        barmanObjectStore = merge(local.object_store, { serverName = var.archive_as })
      }
    }
  }

  # A restore that outlasts the timeout leaves the resource tainted, even if it then succeeds.
  wait {
    fields = { "status.phase" = "Cluster in healthy state" }
  }

  timeouts {
    create = "20m"
  }
}

resource "kubernetes_manifest" "scheduled_backup" {
  manifest = {
    apiVersion = "postgresql.cnpg.io/v1"
    kind       = "ScheduledBackup"
    metadata = {
      name      = "${local.name}-nightly"
      namespace = var.service
      labels    = local.labels
    }
    spec = {
      cluster   = { name = local.name }
      schedule  = "0 0 2 * * *"
      immediate = true
    }
  }

  depends_on = [kubernetes_manifest.cluster]
}
