variable "after" {
  type    = bool
  default = true
}

resource "aws_dynamodb_table" "tenant" {
  name         = sensitive("tenant-quince")
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = var.after ? "tenant" : "id"

  attribute {
    name = var.after ? "tenant" : "id"
    type = "S"
  }
}
