import { nested } from '../../cloud/managed';
import type { JoinedChange } from '../../join/JoinedChange';
import type { JoinedPlan } from '../../join/JoinedPlan';
import type { PlanPart } from '../../model/Plan';
import type { Value } from '../../model/values';
import type { RemedyStep } from '../../report';
import { isRecord, type Json } from '../../support/json';
import { shellQuoted, shellWord } from '../../support/wording';

export const APPLIERS = ['terraform', 'tofu', 'terragrunt'];

/** A state command on a change's address, for the tool and the unit that made the plan. */
export function stateCommand(
  text: string,
  verb: string,
  { change, part }: JoinedChange,
  plan: JoinedPlan,
): RemedyStep {
  const told = APPLIERS.find(one => one === plan.surroundings.tool);
  const tool = told ?? (part.terragrunt ? 'terragrunt' : (part.tool ?? 'terraform'));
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

export function planAsJson({ tool = 'terraform' }: PlanPart): RemedyStep {
  return {
    text: 'Check the plan as JSON, which hides nothing.',
    code: `${tool} plan -out=plan.bin && ${tool} show -json plan.bin > plan.json`,
    language: 'shell',
  };
}

function hcl(settings: Json, indent = ''): string {
  return Object.entries(settings)
    .map(([key, value]) =>
      isRecord(value)
        ? `${indent}${key} {\n${hcl(value, `${indent}  `)}\n${indent}}`
        : `${indent}${key} = ${JSON.stringify(value).replace(/([$%])\{/g, '$1$1{')}`,
    )
    .join('\n');
}

export function setInHcl(text: string, settings: Record<string, Value>): RemedyStep {
  return { text, code: hcl(nested(Object.entries(settings))), language: 'hcl' };
}
