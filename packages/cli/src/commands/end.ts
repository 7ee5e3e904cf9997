import { InputError, printable } from '@database-safety/engine/internal';
import { oneOf, parseArguments } from '../arguments';
import type { CiContext } from '../ci/CiContext';
import { DEFAULT_NAME, readCiContext } from '../ci/readCiContext';
import { pullRequestNumber, queueRef } from '../ci/refs';
import { type Ending, endPending, endSubmitted } from '../gate/endPlans';
import { PORTAL_OPTIONS } from '../gate/options';
import { catchFailure, exitAfterFailure } from '../gate/outage';
import { planKey, requireRef, rootPath } from '../gate/planKey';
import { readRootPlans } from '../gate/rootPlans';
import { hasManifests } from '../inputs';
import { EXIT, type Io } from '../Io';
import { renderJson } from '../output/render';
import { connect } from '../portal/connect';
import type { EndState, PlanFilter } from '../portal/Portal';

/** Always one repository, as every repository has a `pr-12`. An apply is of one workspace. */
function filtersOf(context: CiContext, state: EndState): PlanFilter[] {
  const { repo = DEFAULT_NAME, root, workspace } = context;
  if (root && state !== 'closed') return [planKey(context)];
  const ref = requireRef(context);
  const refs = state === 'closed' && pullRequestNumber(ref) ? [ref, queueRef(ref)] : [ref];
  return refs.map(one => ({ repo, ref: one, root: root && rootPath(root), workspace }));
}

function describe({ root, state, refusal }: Ending): string {
  const outcome = state ? `It is ${state}.` : 'No plan is pending.';
  return `${printable(`${state ? 'Ended' : 'Did not end'} ${root}. ${refusal ?? outcome}`)}\n`;
}

export async function endCommand(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseArguments(args, {
    ...PORTAL_OPTIONS,
    state: { type: 'string' },
  });
  const format = oneOf('format', values.format, ['text', 'json']) ?? 'text';
  const state = oneOf('state', values.state, ['applied', 'failed', 'closed']);
  if (!state) throw new InputError('Give --state applied, failed or closed.');
  const portal = connect(values, io);
  const context = readCiContext(values, io.env);
  const plans =
    positionals.length || hasManifests(values)
      ? await readRootPlans(positionals, context, values, io)
      : undefined;
  const work = plans
    ? endSubmitted(portal, plans, state)
    : endPending(portal, filtersOf(context, state), state);

  const endings: Ending[] = [];
  const failure = await catchFailure(async () => {
    for await (const ending of work) endings.push(ending);
  });

  if (format === 'json') io.out(renderJson({ plans: endings, error: failure?.message }));
  else if (endings.length || failure) io.out(endings.map(describe).join(''));
  else io.out('No plan is pending.\n');
  const isRefused = endings.some(({ refusal }) => refusal);
  if (!failure) return isRefused ? EXIT.blocked : EXIT.passes;
  const failOpen = values['fail-open'] && !isRefused;
  return exitAfterFailure(failure, { failOpen, skipped: 'The plan was NOT ended.' }, io);
}
