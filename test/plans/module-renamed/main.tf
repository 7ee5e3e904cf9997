# This module was called "db".
module "ledger" {
  source = "./postgres"
}
