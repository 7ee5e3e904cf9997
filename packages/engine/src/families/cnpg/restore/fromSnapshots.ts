import { patchSpec } from '../../../kubernetes/kubectl';
import type { RemedyStep } from '../../../report';
import { reachOf, undoingOf, wayFrom } from '../../../restore/general';
import {
  commandStep,
  CREATE,
  hasLostNamespace,
  manifest,
  manifestStep,
} from '../../../restore/manifests';
import { presenceOf } from '../../../restore/presence';
import type { Restoration, Scene } from '../../../restore/Restorer';
import { present } from '../../../support/collections';
import type { Json } from '../../../support/json';
import { code } from '../../../support/wording';
import { markPrefixOf, snapshotContent } from '../kinds';
import type { ClusterFacts, RecordedSnapshot, SnapshotPart } from './facts';
import { ORIGIN, type Rebuild } from './Rebuild';

const API_VERSION = `${snapshotContent.group}/v1`;

interface Remains {
  snapshot: RecordedSnapshot;
  /** Whether its VolumeSnapshots are deleted, and only their contents can be left. */
  isUnbound: boolean;
  /** The parts that are about to go, and can still be retained. */
  going: SnapshotPart[];
}

function remainsOf(snapshot: RecordedSnapshot, scene: Scene): Remains | undefined {
  const isUnbound = snapshot.goesWithCluster || hasLostNamespace(scene);
  const going: SnapshotPart[] = [];
  for (const part of snapshot.parts) {
    const now = part.content && scene.lostAt ? presenceOf(scene.cluster, part.content) : undefined;
    if (now?.is === 'gone') return undefined;
    if (now?.is !== 'there') {
      if (isUnbound && !part.content?.isRetained) return undefined;
    } else if (isUnbound || now.object.deletedAt) {
      if (snapshotContent.bodyOf(now.object).spec?.deletionPolicy !== 'Retain') going.push(part);
    }
  }
  return { snapshot, isUnbound, going };
}

/** A content stays bound to the VolumeSnapshot that is gone, so a new pair is made from its handle. */
function importStep(parts: SnapshotPart[], namespace: string): RemedyStep {
  const text = 'Only the contents of its snapshots are left, and a Cluster needs VolumeSnapshots.';
  if (!parts.every(({ content }) => content?.driver && content.handle)) {
    return commandStep(
      `${text} For each, create a new content from its \`snapshotHandle\`, and a VolumeSnapshot of the name below.`,
      [
        'kubectl',
        'get',
        'volumesnapshotcontent',
        ...present(parts.map(one => one.content?.name)),
        '-o',
        'yaml',
      ],
    );
  }
  const pairs = parts.flatMap(({ name, content }) => {
    const contentName = `${namespace}-${name}`;
    return [
      manifest(
        API_VERSION,
        { kind: snapshotContent.kind, namespace: '', name: contentName },
        {
          deletionPolicy: 'Retain',
          driver: content?.driver,
          source: { snapshotHandle: content?.handle },
          volumeSnapshotRef: { namespace, name },
        },
      ),
      manifest(
        API_VERSION,
        { kind: 'VolumeSnapshot', namespace, name },
        { source: { volumeSnapshotContentName: contentName } },
      ),
    ];
  });
  return manifestStep(`${text} Create them with ${CREATE}.`, ...pairs);
}

function sourcesOf(parts: SnapshotPart[]): Json {
  const source = (part?: SnapshotPart): Json | undefined =>
    part && { apiGroup: snapshotContent.group, kind: 'VolumeSnapshot', name: part.name };
  const tablespaces = parts.filter(({ tablespace }) => tablespace);
  return {
    storage: source(parts.find(({ role }) => role === 'PG_DATA')),
    walStorage: source(parts.find(({ role }) => role === 'PG_WAL')),
    tablespaceStorage: tablespaces.length
      ? Object.fromEntries(tablespaces.map(part => [part.tablespace, source(part)]))
      : undefined,
  };
}

/** For snapshots that a status reports, and whose Backups are not visible. */
function fromUnnamed(scene: Scene, { ref }: Rebuild): Restoration {
  const copy = scene.recovery.copies.find(({ kind }) => kind === 'snapshot');
  const undoing = copy && undoingOf(copy, scene);
  if (!copy || undoing) return { ways: [], gone: present([undoing]) };
  const label = `${markPrefixOf(ref)}/cluster=${scene.recovery.name}`;
  const step = commandStep(
    'Find the newest, and name it in `bootstrap.recovery.volumeSnapshots` of a new Cluster.',
    ['kubectl', '-n', ref.namespace, 'get', 'volumesnapshots', '-l', label],
  );
  return { ways: [wayFrom(copy, scene, [step])] };
}

export function fromSnapshots(facts: ClusterFacts, scene: Scene, rebuild: Rebuild): Restoration {
  const { archive, snapshots } = facts;
  if (!snapshots.length) return fromUnnamed(scene, rebuild);
  const expected = scene.recovery.copies.find(({ kind }) => kind === 'snapshot');
  const left = present(snapshots.map(snapshot => remainsOf(snapshot, scene)));
  if (!left.length)
    return { ways: [], gone: present([expected && 'Its volume snapshots are gone too.']) };

  const { snapshot, isUnbound, going } = left[0];
  const parts = snapshot.parts.map(part =>
    isUnbound ? { ...part, name: `${part.name}-restored` } : part,
  );
  const backups = scene.recovery.copies.find(({ kind }) => kind === 'backups');
  const continuous = Boolean(archive?.isWorking) && !(backups && undoingOf(backups, scene));
  const bootstrap = {
    recovery: {
      source: continuous ? ORIGIN : undefined,
      volumeSnapshots: sourcesOf(parts),
      ...rebuild.application,
    },
  };
  const what = `the volume snapshot ${code(snapshot.parts[0].name)}`;
  const isUnseen = !expected && !snapshot.parts[0].content;
  const before = isUnbound ? [importStep(parts, rebuild.ref.namespace)] : [];
  return {
    ways: [
      {
        from: 'snapshot',
        title: `Restore ${what}${continuous ? ', and replay the archive' : ''}`,
        what,
        upTo: reachOf(
          { continuous, upTo: continuous ? scene.recovery.window?.to : snapshot.at },
          scene,
        ),
        continuous,
        doubt: present([
          going.length > 0 && `Unless it is saved now, ${what} will be deleted.`,
          isUnseen && `Whether ${what} still exists cannot be seen from here.`,
        ])[0],
        steps: rebuild.steps(bootstrap, before, continuous),
      },
    ],
    rescue: going.flatMap(({ name, content }) =>
      content
        ? patchSpec(`Retain the snapshot ${code(name)}, before it is deleted.`, content, {
            deletionPolicy: 'Retain',
          })
        : [],
    ),
  };
}
