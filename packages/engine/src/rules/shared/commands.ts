import type { JoinedChange } from '../../join/JoinedChange';
import type { JoinedPlan } from '../../join/JoinedPlan';
import type { RemedyStep } from '../../report';
import { shellQuoted, shellWord } from '../../support/wording';

/** A state command on a change's address, for the tool and the unit that made the plan. */
export function stateCommand(
  text: string,
  verb: string,
  { change, part }: JoinedChange,
  plan: JoinedPlan,
): RemedyStep {
  const tool =
    plan.surroundings.tool ?? (part.terragrunt ? 'terragrunt' : (part.tool ?? 'terraform'));
  // Atlantis names a project by its folder and, unless that is the default, its workspace.
  const [dir, workspace] = part.terragrunt ? [part.unit] : (part.unit?.split('@') ?? []);
  const folder = dir && dir !== '.' ? shellWord(dir) : undefined;
  const start =
    tool === 'terragrunt'
      ? ['terragrunt run', folder && `--working-dir ${folder}`, '--']
      : [workspace && `TF_WORKSPACE=${shellWord(workspace)}`, tool, folder && `-chdir=${folder}`];
  const endOfFlags = change.address.startsWith('-') && '--';
  return {
    text,
    code: [...start, verb, endOfFlags, shellQuoted(change.address)].filter(Boolean).join(' '),
    language: 'shell',
  };
}

export function planAsJson({ part }: Pick<JoinedChange, 'part'>): RemedyStep {
  const tool = part.tool ?? 'terraform';
  return {
    text: 'Check the plan as JSON, which hides nothing.',
    code:
      tool === 'pulumi'
        ? 'pulumi preview --json > plan.json'
        : `${tool} plan -out=plan.bin && ${tool} show -json plan.bin > plan.json`,
    language: 'shell',
  };
}

export const CHECK_WITH_LIVE_STATE: RemedyStep = {
  text: 'Check again with a dump of the cluster. In the portal, make sure that its cluster is read and bound to this root.',
  code: 'database-safety check plan.json --live cluster.yaml',
  language: 'shell',
};
