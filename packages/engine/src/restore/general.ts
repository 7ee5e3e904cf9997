import type { RecordedCopy } from '../model/Recovery';
import type { RemedyStep } from '../report';
import { present } from '../support/collections';
import { daysAfter } from '../support/times';
import { code, codeList } from '../support/wording';
import { namespaceSteps } from './manifests';
import { isGoneOrGoing, presenceOf } from './presence';
import type { DraftWay, Restoration, Scene } from './Restorer';
import { isTaken, rebindSteps, type SavedClaim, TAKEN, volumeWay } from './savedClaims';

const RESTORE = 'Restore it into a new database, with the tools of its operator or its provider.';

const ADVICE: Record<Exclude<RecordedCopy['kind'], 'volume'>, string> = {
  'final-snapshot': `Check that it was taken: a deletion that went around its tool may have taken none. ${RESTORE}`,
  snapshot: RESTORE,
  backups: RESTORE,
  undelete: 'Ask its provider to bring it back, before you create another of its name.',
  replica: 'Check that it runs and takes writes, then point the clients at it.',
  source: 'Create the replica again. It copies the data from there.',
};

/** A continuous copy reaches the loss, or the present. */
export function reachOf(
  { continuous, upTo }: Pick<RecordedCopy, 'continuous' | 'upTo'>,
  { lostAt }: Scene,
): string | undefined {
  return continuous ? (lostAt ?? upTo) : (upTo ?? lostAt);
}

/** Why a copy is gone, if something that it depends on is. */
export function undoingOf(copy: RecordedCopy, { cluster, lostAt }: Scene): string | undefined {
  const need = lostAt && copy.needs.find(one => isGoneOrGoing(presenceOf(cluster, one)));
  return need
    ? `It cannot be restored from ${copy.what}, as the ${need.kind} ${code(need.name)} is deleted too.`
    : undefined;
}

export function wayFrom(copy: RecordedCopy, scene: Scene, steps: RemedyStep[]): DraftWay {
  return {
    from: copy.kind,
    title: `Restore ${copy.what}`,
    what: copy.what,
    upTo: reachOf(copy, scene),
    until: daysAfter(scene.lostAt, copy.keptDays),
    continuous: copy.continuous,
    isWhole: !copy.continuous && !copy.upTo,
    steps,
  };
}

function fromVolumes(claims: SavedClaim[], scene: Scene): DraftWay {
  const { lostAt, namesake } = scene;
  const released = claims.filter(({ remains }) => remains !== 'claim').map(({ name }) => name);
  const steps = present([
    ...namespaceSteps(scene),
    namesake && {
      text: `Save what the new ${code(namesake.name)} has written. Then stop it, and delete its own, new ${codeList(released)}.`,
    },
    ...rebindSteps(claims, ({ name, labels }) => ({ name, labels })),
    { text: 'Start the database again under its old name, so that it finds its claims.' },
  ]);
  // A namesake finds the claims that have stayed, by their names.
  const isInUse = isTaken(claims) || (namesake && !released.length);
  return { ...volumeWay(claims, lostAt), steps: isInUse ? [TAKEN] : steps };
}

function itself({ recovery: { role, parent, kept }, lostAt }: Scene): DraftWay | undefined {
  const way = { from: 'itself', upTo: lostAt, isWhole: true } as const;
  if (role === 'compute') {
    return {
      ...way,
      title: 'Create it again',
      what: `its data, which ${parent ? code(parent) : 'its cluster'} holds`,
      steps: [{ text: 'It holds no data of its own. Create it again from its configuration.' }],
    };
  }
  if (!kept) return undefined;
  return {
    ...way,
    title: 'Take the running database back under management',
    what: 'the database itself, which keeps running',
    steps: [
      { text: `${kept} Check that it runs, then adopt or import it. Do not create it anew.` },
    ],
  };
}

/** The ways that follow from a deletion's copies, whatever the family. */
export function generalRestoration(scene: Scene, covered: DraftWay['from'][]): Restoration {
  const { recovery, instances, namesake } = scene;
  const ways = present([itself(scene), instances[0] && fromVolumes(instances[0], scene)]);
  const gone: string[] = [];
  for (const copy of recovery.copies) {
    if (covered.includes(copy.kind) || (copy.kind === 'volume' && recovery.instances.length))
      continue;
    const undoing =
      namesake && copy.endsOnReplace
        ? `Creating another of its name has ended ${copy.what}.`
        : undoingOf(copy, scene);
    const text = copy.kind === 'volume' ? 'Create the database again on it.' : ADVICE[copy.kind];
    if (undoing) gone.push(undoing);
    else ways.push(wayFrom(copy, scene, [{ text }]));
  }
  return { ways: ways.filter(way => !covered.includes(way.from)), gone };
}
