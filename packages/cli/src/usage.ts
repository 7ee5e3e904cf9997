export const USAGE = `Tells whether it is safe to apply a Terraform, OpenTofu or Pulumi plan.

database-safety check [PLAN...] [options]
  Judges plans, or without any what is pending in the live objects. A PLAN is JSON, a stream,
  text or a CI log, plain or gzipped; - is standard input.
  --live [NAME=]PATH   A kubectl dump or a folder of them; repeatable. NAME names its cluster
  --kubeconfig FILE    Read the live state from a cluster
  --context NAME       The kubeconfig's context; repeatable. Defaults to its current one
  --namespace NAME     Read only this namespace of it; repeatable
  --format FORMAT      text (default) or json
  --fail-on VERDICT    destructive, unknown (default), caution or never
  --tool TOOL          terraform, tofu or terragrunt, for the commands it offers
  --config FILE        YAML with databaseSafety.databaseTypes and .disabledRules

Exit codes: 0 passes, 1 blocked, 2 unreadable input or bad usage.
`;
