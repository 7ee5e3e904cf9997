import { InputError, type Plan, planDigest } from '@database-safety/engine/internal';
import type { PlanKey } from '@database-safety/plugin-database-safety-common';
import type { CiContext } from '../ci/CiContext';
import { hasManifests, type InputFlags, readInputs } from '../inputs';
import type { Io } from '../Io';
import { readSettings } from '../settings';
import { planKey, rootPath } from './planKey';

/** The share of a plan file that belongs to one root. */
export interface RootPlan {
  key: PlanKey;
  plan: Plan;
  digest: string;
}

/** A part without a unit stays on the root itself, so that a problem it reports still blocks. */
function splitByRoot(whole: Plan, key: PlanKey): RootPlan[] {
  const named = whole.parts.filter(({ unit }) => unit);
  const isOneProject = named.every(({ unit, terragrunt }) => !terragrunt && unit === named[0].unit);
  const byRoot = new Map<string, Plan['parts']>();
  for (const part of whole.parts) {
    const root = part.unit && !isOneProject ? rootPath(key.root, part.unit) : key.root;
    byRoot.set(root, [...(byRoot.get(root) ?? []), part]);
  }
  return [...byRoot].map(([root, parts]) => {
    const plan = { ...whole, parts };
    return { key: { ...key, root }, plan, digest: planDigest(plan) };
  });
}

/** A key with its one file, or with none for manifests. With --root, a path may itself hold a `=`. */
function inputsOf(
  args: string[],
  context: CiContext,
  flags: InputFlags,
): { key: PlanKey; paths: string[] }[] {
  const pairs = args.map(arg => /^([^=]+)=(.+)$/s.exec(arg));
  if (!context.root && !hasManifests(flags) && args.length && pairs.every(pair => pair !== null))
    return pairs.map(([, root, path]) => ({ key: planKey({ ...context, root }), paths: [path] }));
  if (args.length > 1)
    throw new InputError(
      'Give one plan file with --root, or each of several as ROOT=PLAN without it.',
    );
  const key = planKey(context);
  if (args.length !== (hasManifests(flags) ? 0 : 1))
    throw new InputError(
      'Give one plan file, `-` for standard input, or `--before` and `--after`.',
    );
  return [{ key, paths: args }];
}

/** Reduces the plans of a command line. Nothing else of them leaves the machine. */
export async function readRootPlans(
  args: string[],
  context: CiContext,
  flags: InputFlags & { config?: string },
  io: Io,
): Promise<RootPlan[]> {
  const inputs = inputsOf(args, context, flags);
  const { config } = flags;
  const settings = config ? await readSettings(config, io) : {};
  const byRoot = new Map<string, RootPlan>();
  for (const { key, paths } of inputs) {
    const [{ plan }] = await readInputs(paths, flags, settings, io);
    for (const one of splitByRoot(plan, key)) {
      const { root } = one.key;
      if (byRoot.has(root)) throw new InputError(`Two plans are given for the root ${root}.`);
      byRoot.set(root, one);
    }
  }
  return [...byRoot.values()];
}
