variable "zones" {
  description = "Where new volumes may be created."
  type        = list(string)
  default     = ["eu-west-1a", "eu-west-1b"]
}

resource "kubernetes_storage_class_v1" "gp3" {
  metadata {
    name        = "gp3"
    annotations = { "storageclass.kubernetes.io/is-default-class" = "true" }
  }

  storage_provisioner    = "ebs.csi.aws.com"
  reclaim_policy         = "Delete"
  volume_binding_mode    = "WaitForFirstConsumer"
  allow_volume_expansion = true
  parameters             = { type = "gp3", encrypted = "true" }

  allowed_topologies {
    match_label_expressions {
      key    = "topology.kubernetes.io/zone"
      values = var.zones
    }
  }
}
