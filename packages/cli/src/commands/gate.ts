import { InputError, printable } from '@database-safety/engine/internal';
import { oneOf, parseArguments, parseDuration } from '../arguments';
import { readCiContext } from '../ci/readCiContext';
import { askGate, type GateResult, isAwaiting } from '../gate/askGate';
import { PORTAL_OPTIONS } from '../gate/options';
import { exitAfterFailure } from '../gate/outage';
import { aboutPlan, aboutReview, type RootAnswer } from '../gate/questions';
import { readRootPlans } from '../gate/rootPlans';
import { hasManifests } from '../inputs';
import { EXIT, type Io } from '../Io';
import { renderJson } from '../output/render';
import { warn } from '../output/warn';
import { connect } from '../portal/connect';

function describe({ root, allowed, reasons, reviewUrl }: RootAnswer): string {
  const lines = [
    `${allowed ? 'ALLOWED' : 'BLOCKED'}: ${root}`,
    ...reasons.map(reason => `  - ${reason}`),
    ...(reviewUrl ? [`  Review: ${reviewUrl}`] : []),
  ];
  return `${lines.map(printable).join('\n')}\n`;
}

function exitCode({ answers, failure }: GateResult, failOpen: boolean | undefined, io: Io): number {
  const blocked = answers.filter(({ allowed }) => !allowed);
  if (!failure) return blocked.length ? EXIT.blocked : EXIT.passes;
  if (!blocked.length) {
    const skipped = 'The plan was NOT checked, and may destroy a database.';
    return exitAfterFailure(failure, { failOpen, skipped }, io);
  }
  // An outage never opens a gate that was last seen closed.
  warn(io, failure.message);
  if (failOpen) warn(io, '--fail-open does not apply: the last answer was that it is blocked.');
  return blocked.every(isAwaiting) ? EXIT.unreachable : EXIT.blocked;
}

export async function gateCommand(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseArguments(args, {
    ...PORTAL_OPTIONS,
    wait: { type: 'string' },
    all: { type: 'boolean' },
    commit: { type: 'string' },
  });
  const format = oneOf('format', values.format, ['text', 'json']) ?? 'text';
  const waitMs = parseDuration('wait', values.wait ?? '0');
  const portal = connect(values, io);
  const context = readCiContext(values, io.env);
  if (
    values.all &&
    (positionals.length ||
      hasManifests(values) ||
      values.root ||
      values.workspace ||
      values.project)
  )
    throw new InputError(
      '--all asks about every root, so it takes no plan, root, workspace or project.',
    );
  const questions = values.all
    ? [aboutReview(portal, context)]
    : (await readRootPlans(positionals, context, values, io)).map(plan => aboutPlan(portal, plan));

  const result = await askGate(questions, waitMs, awaiting => {
    for (const { root, reviewUrl = '' } of awaiting) {
      warn(io, `Waiting up to ${values.wait} for a decision on ${root}. ${reviewUrl}`.trim());
    }
  });

  const { answers, failure } = result;
  const allowed = !failure && answers.every(answer => answer.allowed);
  if (format === 'json') io.out(renderJson({ allowed, roots: answers, error: failure?.message }));
  else io.out(answers.map(describe).join(''));
  return exitCode(result, values['fail-open'], io);
}
