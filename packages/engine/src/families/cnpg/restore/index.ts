import { restoredName } from '../../../restore/manifests';
import type { Restorer, Scene } from '../../../restore/Restorer';
import { code } from '../../../support/wording';
import { cnpgCluster } from '../cluster';
import { recoverySourceOf } from '../recreation';
import { type ClusterFacts, factsOf } from './facts';
import { fromArchive } from './fromArchive';
import { fromSnapshots } from './fromSnapshots';
import { fromVolumes } from './fromVolumes';
import { Rebuild } from './Rebuild';
import { isTaken } from '../../../restore/savedClaims';

function describeNamesake({ namesake, cluster, instances }: Scene): string | undefined {
  if (!namesake || !cluster) return undefined;
  const since = `Another ${code(namesake.name)} has been created since`;
  if (instances.some(isTaken)) return `${since}, and the old volumes are in use again.`;
  const body = cnpgCluster.bodyOf(namesake);
  const source =
    recoverySourceOf(body, { object: namesake, cluster, seen: 'live' }) ??
    body.spec?.bootstrap?.pg_basebackup?.source;
  return source
    ? `${since}, to start from ${code(source)}.`
    : `${since}. It started empty, and its claims are not the old ones.`;
}

export const cnpgRestorer: Restorer<ClusterFacts> = {
  name: 'cnpg',
  covers: ['backups', 'snapshot', 'volume'],
  factsOf,
  restore(facts, scene) {
    const { object, name } = scene.recovery;
    if (!object) return { ways: [] };
    const old = { group: object.group, kind: object.kind, namespace: object.namespace, name };
    const rebuild = new Rebuild(facts, scene, old, restoredName(scene, old));
    const parts = [fromArchive(facts, scene, rebuild), fromSnapshots(facts, scene, rebuild)];
    return {
      ways: [...fromVolumes(facts, scene, old), ...parts.flatMap(({ ways }) => ways)],
      gone: parts.flatMap(({ gone = [] }) => gone),
      rescue: parts.flatMap(({ rescue = [] }) => rescue),
      ofNamesake: describeNamesake(scene),
    };
  },
};
