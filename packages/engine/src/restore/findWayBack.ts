import type { ClusterView } from '../model/ClusterView';
import type { Recovery, WayBack } from '../model/Recovery';
import type { Registry } from '../model/Registry';
import { present } from '../support/collections';
import { time } from '../support/shape';
import { code, codeList, moment, sentences } from '../support/wording';
import { generalRestoration } from './general';
import { isSame, lookUp, presenceOf } from './presence';
import { type DraftWay, restorersOf, type Scene } from './Restorer';
import { type SavedClaim, whatRemains } from './savedClaims';

export interface WayBackOptions {
  now: string;
  /** Absent on a quiet day. */
  lostAt?: string;
  /** Its cluster as it is now. */
  cluster?: ClusterView;
}

function isCertain(claims: SavedClaim[]): boolean {
  return claims.every(({ remains }) => remains !== 'going' && remains !== 'unknown');
}

function sceneOf(
  recovery: Recovery,
  options: WayBackOptions,
  registry: Registry,
): Scene & { claims: SavedClaim[] } {
  const { object } = recovery;
  const { cluster } = options;
  const lostAt = time(options.lostAt);
  const current = lostAt && object ? lookUp(cluster, object) : undefined;
  const namesake = object && current && !isSame(object, current) ? current : undefined;
  const isRunning = !lostAt || (current && !namesake && !current.deletedAt);
  // While it runs, its claims are all there, and what counts is what a deletion would leave.
  const all = recovery.instances.map(claims =>
    claims.map(claim => whatRemains(claim, isRunning ? undefined : cluster, namesake)),
  );
  const instances = all
    .filter(claims => claims.every(({ remains }) => remains !== 'nothing'))
    .sort((a, b) => Number(isCertain(b)) - Number(isCertain(a)));
  const now = time(options.now) ?? options.now;
  return { recovery, registry, now, lostAt, cluster, namesake, instances, claims: all.flat() };
}

function byLeastLoss(a: DraftWay, b: DraftWay): number {
  return (
    Number(Boolean(b.isWhole)) - Number(Boolean(a.isWhole)) ||
    Number(Boolean(b.continuous)) - Number(Boolean(a.continuous)) ||
    (b.upTo ?? '').localeCompare(a.upTo ?? '') ||
    Number(Boolean(a.doubt)) - Number(Boolean(b.doubt))
  );
}

function describeWay({ what, upTo, until, isWhole, continuous }: DraftWay): string {
  return present([
    what,
    continuous && 'up to the last archived write',
    !continuous && !isWhole && upTo && `up to ${moment(upTo)} (later writes are lost)`,
    until && `until ${moment(until)}`,
  ]).join(', ');
}

function lostVolumes({ recovery, instances }: Scene): string | undefined {
  const wasExpected = recovery.copies.find(({ kind }) => kind === 'volume');
  return wasExpected && recovery.instances.length && !instances.length
    ? `It cannot be started again on ${wasExpected.what}: not all of that is left.`
    : undefined;
}

function describeParts(claims: SavedClaim[]): string | undefined {
  const left = claims.filter(({ remains }) => remains !== 'nothing' && remains !== 'unknown');
  return left.length
    ? `That leaves only ${codeList(left.map(({ name, volumeName = name }) => volumeName))}, and an instance does not start without its other volumes.`
    : undefined;
}

function uncheckedSince({ recovery, lostAt, cluster, instances }: Scene): string {
  const { object, observedAt } = recovery;
  const relied = present([object, ...instances.flat().map(({ volume }) => volume)]);
  if (!lostAt || relied.every(one => presenceOf(cluster, one).is !== 'unseen')) return '';
  const known = observedAt ? `on ${moment(observedAt)}` : 'before the loss';
  return `This is what was known ${known}; its cluster could not be checked since.`;
}

export function findWayBack(
  recovery: Recovery,
  options: WayBackOptions,
  registry: Registry,
): WayBack {
  if (recovery.version !== 1) {
    const summary = 'A later version of Database Safety recorded this. Upgrade to read it.';
    return { outcome: 'unknown', summary, lostAt: options.lostAt, rescue: [], ways: [] };
  }
  const scene = sceneOf(recovery, options, registry);
  const { now, lostAt, namesake } = scene;
  const restorer = restorersOf(registry).find(({ name }) => name === recovery.restorer?.name);
  const own = restorer?.restore(recovery.restorer?.facts, scene) ?? { ways: [] };
  const general = generalRestoration(scene, restorer?.covers ?? []);

  const drafts = [...own.ways, ...general.ways].sort(byLeastLoss);
  const expired = drafts.filter(({ until }) => until && until <= now);
  const ways = drafts.filter(way => !expired.includes(way));
  const certain = ways.filter(({ doubt }) => !doubt);
  const doubts = [...new Set(present([...ways, own].map(({ doubt }) => doubt)))];
  const gone = present([
    lostVolumes(scene),
    ...(own.gone ?? []),
    ...(general.gone ?? []),
    ...expired.map(({ what, until = now }) => `The time for ${what} ran out on ${moment(until)}.`),
  ]);
  const canBeSaved = scene.claims.some(({ remains }) => remains === 'going');
  const isUnknown = canBeSaved || doubts.length > 0 || Boolean(recovery.doubt);
  const rescue = lostAt ? [...scene.claims.flatMap(one => one.rescue), ...(own.rescue ?? [])] : [];
  const [survives, nothing, untold] = lostAt
    ? ['What survives', 'Nothing survives.', 'Whether anything survives cannot be told.']
    : [
        'What would survive a deletion',
        'Nothing would survive a deletion.',
        'Whether anything would survive a deletion cannot be told.',
      ];
  const verdict = certain.length
    ? sentences(`${survives}: ${certain.map(describeWay).join('; and ')}.`, ...doubts)
    : sentences(
        isUnknown ? untold : nothing,
        ...(doubts.length ? doubts : [!gone.length && recovery.loss, recovery.doubt]),
      );
  return {
    outcome: (certain.length > 0 && 'recoverable') || (isUnknown ? 'unknown' : 'lost'),
    summary: sentences(
      canBeSaved && 'Act now: a volume can still be saved.',
      verdict,
      ...gone,
      !scene.instances.length && describeParts(scene.claims),
      ...(own.notes ?? []),
      namesake &&
        (own.ofNamesake ??
          `Another ${code(namesake.name)} has been created since; do not take it for the old one.`),
      uncheckedSince(scene),
    ),
    lostAt,
    rescue,
    ways: ways.map(({ title, upTo, until, steps, doubt }) => ({
      title,
      upTo,
      until,
      steps: doubt ? [{ text: doubt }, ...steps] : steps,
    })),
  };
}
