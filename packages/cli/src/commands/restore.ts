import { InputError } from '@database-safety/engine/internal';
import { oneOf, parseArguments } from '../arguments';
import { readClusters } from '../clusters';
import { readDumps } from '../dumps';
import { catchFailure } from '../gate/outage';
import { readInputs } from '../inputs';
import { EXIT, type Io } from '../Io';
import { FORMATS } from '../output/render';
import { renderRestore } from '../output/restore';
import { warn } from '../output/warn';
import { connect } from '../portal/connect';
import { fromFiles } from '../restore/fromFiles';
import { fromPortal } from '../restore/fromPortal';
import type { Restore } from '../restore/Restore';
import { readSettings } from '../settings';

const WITHOUT_PORTAL = 'Give a dump from before the loss with --live, or a JSON plan';

function inUtc(date: Date): string {
  return date.toISOString().replace(/\.\d+/, '');
}

function parseLostAt(value: string | undefined, now: Date): string | undefined {
  if (value === undefined) return undefined;
  const hasZone = /^\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)$/.test(value);
  const date = value === 'now' ? now : new Date(hasZone ? value : NaN);
  if (date <= now) return inUtc(date);
  throw new InputError('--lost-at must be `now`, or a past time such as 2026-03-10T12:30Z.');
}

export async function restoreCommand(args: string[], io: Io): Promise<number> {
  const { values, positionals } = parseArguments(args, {
    live: { type: 'string', multiple: true, default: [] },
    kubeconfig: { type: 'string' },
    context: { type: 'string' },
    namespace: { type: 'string', multiple: true },
    'lost-at': { type: 'string' },
    config: { type: 'string' },
    portal: { type: 'string' },
    incident: { type: 'string' },
    timeout: { type: 'string' },
    format: { type: 'string' },
  });
  const [name, ...paths] = positionals;
  const format = oneOf('format', values.format, FORMATS) ?? 'text';
  const now = new Date();
  const lostAt = parseLostAt(values['lost-at'], now);
  if (!name) throw new InputError('Name the database. See `database-safety --help`.');
  const print = (restore: Restore): number => {
    io.out(renderRestore(restore, format, io));
    return restore.outcome === 'recoverable' ? EXIT.passes : EXIT.blocked;
  };

  if (paths.length || values.live.length || values.kubeconfig) {
    if (values.portal ?? values.incident)
      throw new InputError('--portal and --incident ask the portal, in place of a plan or a dump.');
    const settings = values.config ? await readSettings(values.config, io) : {};
    const plans = await readInputs(paths, {}, settings, io);
    const clusters = await readDumps(values.live, io);
    const contexts = values.context ? [values.context] : [];
    const [current] = values.kubeconfig
      ? await readClusters(values.kubeconfig, contexts, values.namespace)
      : [];
    const sources = { ...settings, plans, clusters, current, lostAt, now: inUtc(now) };
    return print(fromFiles(name, sources, io));
  }

  if (!values.portal && !io.env.DATABASE_SAFETY_URL)
    throw new InputError(`${WITHOUT_PORTAL}, or the portal’s URL with --portal.`);
  if (lostAt) throw new InputError('The portal knows when it was lost; leave out --lost-at.');
  const portal = connect(values, io);
  let code: number = EXIT.unreachable;
  const failure = await catchFailure(async () => {
    code = print(await fromPortal(portal, name, values.incident));
  });
  if (failure) warn(io, `${failure.message} ${WITHOUT_PORTAL}, to do without the portal.`);
  return code;
}
