export const USAGE = `Tells whether it is safe to apply a Terraform, OpenTofu or Pulumi plan, or a
change to Kubernetes manifests.

database-safety check [PLAN...] [options]
  Judges plans, or without any what is pending in the live objects. A PLAN is JSON, a stream,
  text, a CI log, or a diff from helm, kubectl, argocd or flux, plain or gzipped; - is standard input.
  --live [NAME=]PATH   A dump or a folder of them; repeatable. NAME names its cluster
  --kubeconfig FILE    Read the live state from a cluster
  --context NAME       The kubeconfig's context; repeatable. Defaults to its current one
  --namespace NAME     Read only this namespace of it; repeatable
  --format FORMAT      text (default), json or markdown
  --fail-on VERDICT    destructive, unknown (default), caution or never
  --config FILE        YAML with databaseSafety.databaseTypes and .disabledRules
  --list-unrelated     List the deletions that were passed over as unrelated, each with its reason

database-safety dump --kubeconfig FILE [--context NAME] [--namespace NAME]...
  Writes a cluster's reduced live state, with what it covers, to standard output.

database-safety restore NAME [PLAN...] [options]
  Prints how to bring a database back, and exits 1 unless a way is certain. NAME may also be
  NAMESPACE/NAME or an id. It is looked for in the dumps and JSON plans; without any, in the portal.
  --live [NAME=]PATH   A dump from before the loss, such as last night's; repeatable
  --kubeconfig FILE    Its cluster as it is now, to see what is left. Takes --context and --namespace
  --lost-at TIME       When it was lost, as ISO 8601, or now. Without it, it is taken to be running
  --incident ID        For the portal: an earlier loss of that database
  It also takes --format, --config, --portal and --timeout.

database-safety submit PLAN [options]
  Reduces a plan and stores it in the portal for review. Each Terragrunt unit is its own root.
  --author NAME        A login, email or user entity ref; this person cannot approve it
  --commit SHA         The commit that was planned
  --url URL            The pull request or job
  --entity REF         The catalog entity that the plan belongs to
  --cluster NAME       The cluster that the plan applies to
  --planned-at TIME    Orders plans that carry no time of their own, as ISO 8601
  --merged-from REF    The pull request that was merged, as pr-12; its approvals and authors carry.
                       By default GitHub or GitLab is asked, with GITHUB_TOKEN or GITLAB_TOKEN
  --fail-on VERDICT    destructive, unknown, caution or never (default)

database-safety comment [--ref NAME] [--merged-from REF] [--repo NAME]
  Posts or edits the pull request's one comment, with all its roots, also after the merge. It needs
  GITHUB_TOKEN or GITLAB_TOKEN, and prints the text if that may not write. It also takes --portal,
  --timeout and --fail-open.

database-safety gate PLAN [options]
  Passes if PLAN is the pending plan of its key, and is approved or needs no approval.
  --wait DURATION      Keep asking while it awaits a decision, such as 90s, 30m or 2h
  --all                In place of PLAN, for a required check: every root that was submitted passes
  --commit SHA         For --all, the commit that must have been planned

database-safety end [PLAN] --state applied|failed|closed [options]
  Ends that plan. Without PLAN, ends the pending plans of the ref: of --root, or of every root.
  Closing also ends expired plans, and those from the merge queue.

database-safety retire --root PATH [--repo NAME] [--workspace NAME]
  Makes the portal forget the databases of a root that has moved or closed, without marking them
  deleted. Exits 1 while a pending plan that needs a decision concerns them. It also takes
  --project, --portal, --format, --timeout and --fail-open.

Options of check, submit, gate and end.
  --before PATH        Rendered manifests before the change, as a file or a folder; in place of PLAN
  --after PATH         The same after it
  --default-namespace NAME  The namespace of those that name none
  --tool TOOL          argocd, flux, helm or kubectl: whose guards and remedies apply to manifests.
                       For check also terraform, tofu or terragrunt, for the commands it offers

Options of submit, gate and end. The token is read from DATABASE_SAFETY_TOKEN.
  --portal URL         The Backstage backend's base URL. Defaults to DATABASE_SAFETY_URL
  --root PATH          The folder that was planned. For several, give ROOT=PLAN... in place of both
  --ref NAME           The pull request, as pr-12, or the branch
  --repo NAME          The repository, as owner/name
  --workspace NAME     The workspace or stack
  --project NAME       Tells apart Atlantis projects in one folder; the workspace becomes WORKSPACE:NAME
  --config FILE        As for check. Give all three the same, as it changes the plan's digest
  --format FORMAT      text (default) or json; for submit also markdown
  --timeout DURATION   For each request, with its retries. Defaults to 60s
  --fail-open          Exit 0 with a warning if the portal cannot be reached
  GitHub Actions, GitLab CI and Atlantis fill in the repo, ref, commit, author and URL, and
  Atlantis also the root and workspace.

database-safety --version

Exit codes: 0 passes, 1 blocked, 2 unreadable input or bad usage, 3 the portal cannot be reached
or refuses the token.
`;
