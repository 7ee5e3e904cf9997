import type { JoinedChange } from '../../join/JoinedChange';
import type { JoinedPlan } from '../../join/JoinedPlan';
import { isPulumiType, shortAddress } from '../../join/KnownDatabase';
import type { Remedy, RemedyStep } from '../../report';
import { code, codeList, printable } from '../../support/wording';
import { stateCommand } from './commands';
import { type Successor, successorOf } from './successor';

/** Why a plan destroys a resource, and how to stop it. */
export interface Explanation {
  cause: string;
  remedy: Remedy;
}

function explained(cause: string, summary: string, ...steps: RemedyStep[]): Explanation {
  return { cause, remedy: { summary, steps } };
}

function explainRename({ change }: JoinedChange, { address, isSure }: Successor): Explanation {
  const [from, to] = [change.address, address].map(shortAddress);
  const cause = isSure
    ? `It was renamed from ${code(from)} to ${code(to)}, which plans as a delete and a create.`
    : `${code(from)} is deleted while ${code(to)} is created, which looks like a rename.`;
  const condition = isSure ? 'Add' : 'If it is the same one under a new address, add';
  if (isPulumiType(change.type)) {
    return explained(cause, 'Give the new resource an alias, then preview again.', {
      text: `${condition} this to the options of ${code(to)}.`,
      code: `aliases: [${JSON.stringify(change.address.startsWith('urn:') ? change.address : { name: from })}]`,
      language: 'typescript',
    });
  }
  return explained(cause, 'Add a `moved` block, then plan again.', {
    text: `${condition} this to the root module, so that only the address changes.`,
    code: `moved {\n  from = ${printable(from)}\n  to   = ${printable(to)}\n}`,
    language: 'hcl',
  });
}

function explainRemoval(joined: JoinedChange, plan: JoinedPlan): Explanation {
  const { address, cause, type } = joined.change;
  const summary = 'Put it back, or stop managing it without deleting it.';
  if (isPulumiType(type)) {
    return explained('It is no longer in the program, or the stack is being destroyed.', summary, {
      text: 'To keep it running unmanaged, put it back with this option, run `pulumi up`, and only then remove it.',
      code: 'retainOnDelete: true',
      language: 'typescript',
    });
  }
  const text = 'To keep it running unmanaged, take it out of the state instead.';
  const reasons: Record<string, string | undefined> = {
    removed: `${code(address)} is no longer in the configuration.`,
    rekeyed: `The \`count\` or \`for_each\` key of ${code(address)} is no longer in the configuration.`,
  };
  // A `removed` block takes no instance keys.
  const canUseBlock = cause === 'removed' && !address.includes('[');
  return explained(
    reasons[cause ?? ''] ??
      `The plan destroys ${code(address)} without saying why, as \`plan -destroy\` does.`,
    summary,
    canUseBlock
      ? {
          text,
          code: `removed {\n  from = ${printable(address)}\n  lifecycle {\n    destroy = false\n  }\n}`,
          language: 'hcl',
        }
      : stateCommand(text, 'state rm', joined, plan),
  );
}

function explainForced({ change }: JoinedChange): Explanation {
  const attributes = change.forcedBy ?? [];
  if (!attributes.length) {
    return explained(
      'A change that cannot be made in place forces a replacement; this input does not say which.',
      'Find the attribute that forces the replacement, and revert it.',
      {
        text: 'Compare the resource with its last applied configuration; a changed name or namespace is the usual cause.',
      },
    );
  }
  const outermost = [...new Set(attributes.map(path => printable(path.split('.')[0])))];
  const isManifest = outermost.some(name => name === 'manifest' || name === 'object');
  const ignore: RemedyStep = isPulumiType(change.type)
    ? {
        text: 'Or leave the existing one as it is.',
        code: `ignoreChanges: ${JSON.stringify(outermost)}`,
        language: 'typescript',
      }
    : {
        text: 'Or leave the existing one as it is.',
        code: `lifecycle {\n  ignore_changes = [${outermost.join(', ')}]\n}`,
        language: 'hcl',
      };
  return explained(
    `Changing ${codeList(attributes)} forces a replacement.`,
    `Revert ${codeList(attributes)}, then plan again.`,
    { text: 'If the change is needed, create a second one beside it and move the data over.' },
    ...(isManifest ? [] : [ignore]),
  );
}

export function explain(joined: JoinedChange, plan: JoinedPlan): Explanation {
  const { change, database } = joined;
  if (change.deposed) {
    return explained(
      `It is the old object (${code(change.deposed)}) that an unfinished replacement left behind, and may hold the only copy of the older data.`,
      'Make sure that its data was moved, or take a snapshot of it, before you apply.',
    );
  }
  if (change.action === 'update') {
    const fields = codeList(joined.edits.map(({ field }) => field));
    return explained(
      `Changing ${fields} makes Flux uninstall the release before it installs the new one.`,
      `Revert ${fields}, then plan again.`,
    );
  }
  if (change.action === 'delete') {
    const successor = successorOf(joined, plan);
    return successor ? explainRename(joined, successor) : explainRemoval(joined, plan);
  }
  switch (change.cause) {
    case 'tainted':
      return explained(
        `It is ${database?.health.state === 'healthy' ? 'healthy; it is ' : ''}replaced only because it is tainted, as happens when an apply fails or times out.`,
        'Untaint it, then plan again.',
        stateCommand('Clear the taint. This changes only the state.', 'untaint', joined, plan),
      );
    case 'requested':
      return explained(
        'The replacement was asked for with `-replace`.',
        'Plan again without `-replace`.',
      );
    case 'triggered':
      return explained(
        'A resource in its `replace_triggered_by` changes.',
        'Remove that resource from `replace_triggered_by`, then plan again.',
      );
    default:
      return explainForced(joined);
  }
}
