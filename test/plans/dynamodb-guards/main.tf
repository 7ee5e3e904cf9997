variable "after" {
  type    = bool
  default = true
}

resource "aws_dynamodb_table" "carts" {
  for_each = var.after ? {} : { protected = true, recoverable = false }

  name                        = "carts-${each.key}"
  billing_mode                = "PAY_PER_REQUEST"
  hash_key                    = "id"
  deletion_protection_enabled = each.value

  attribute {
    name = "id"
    type = "S"
  }
  point_in_time_recovery {
    enabled = true
  }
}
