# This resource was called "main". Nothing tells OpenTofu that it is the same instance.
resource "aws_db_instance" "accounts" {
  identifier     = "accounts-prod"
  engine         = "postgres"
  engine_version = "16.4"
  instance_class = "db.m6g.large"
  multi_az       = true

  allocated_storage = 100
  storage_type      = "gp3"
  storage_encrypted = true

  db_name                     = "accounts"
  username                    = "accounts"
  manage_master_user_password = true

  backup_retention_period = 7
  skip_final_snapshot     = true

  tags = {
    "backstage.io/kubernetes-id" = "accounts"
    environment                  = "production"
  }
}
