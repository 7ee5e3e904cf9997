variable "service" {
  description = "The service that owns the database. Also its namespace."
  type        = string
}

variable "instances" {
  description = "Number of PostgreSQL instances, the primary included."
  type        = number
}

variable "size" {
  description = "Size of each instance's volume."
  type        = string
}

variable "backup_bucket" {
  description = "S3 bucket that holds base backups and WAL."
  type        = string
}

variable "restore_from" {
  description = "Server name of the archive that a new Cluster is restored from."
  type        = string
}

variable "archive_as" {
  description = "Server name that this Cluster archives under."
  type        = string
}
