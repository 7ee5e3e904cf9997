variable "after" {
  type    = bool
  default = true
}

resource "aws_kms_key" "signing" {
  count                    = var.after ? 0 : 1
  key_usage                = "SIGN_VERIFY"
  customer_master_key_spec = "RSA_2048"
}
