import { execute } from '../../lab/execute.ts';
import { program } from '../../lab/programs.ts';
import { scratchFolder } from '../../lab/workspace.ts';
import type { Estate } from '../estate/Estate.ts';
import { SERVICES } from '../estate/fleets.ts';
import type { Row } from '../Row.ts';
import { latenciesDuring, percentile, timed } from '../sampling.ts';

const KINDS = [
  ...['clusters', 'backups', 'scheduledbackups'].map(plural => `${plural}.postgresql.cnpg.io`),
  ...['namespaces', 'persistentvolumes', 'persistentvolumeclaims', 'storageclasses'],
];

/** From the first request to a cluster until every database is listed and every source complete. */
export async function sync(estate: Estate): Promise<Row[]> {
  const kubeconfig = (await estate.kube()).kubeconfig('reader');
  const flags = ['--kubeconfig', kubeconfig, '--cache-dir', scratchFolder('kubectl')];
  const baseline = await timed(() =>
    execute(program('kubernetes', 'kubectl'), ['get', KINDS.join(), '-A', '-o', 'json', ...flags]),
  );

  const portal = await estate.unsynced();
  await portal.report(SERVICES[0]);
  const heapBefore = await portal.gauge.read('heap');
  await estate.letIn();
  const duration = timed(estate.large);
  const views = await latenciesDuring(duration, 200, tick =>
    portal.report(SERVICES[tick % SERVICES.length]),
  );
  const peak = (await portal.gauge.read('peak-heap')) - heapBefore;
  const kept = (await portal.gauge.read('kept-heap')) - heapBefore;
  return [
    {
      work: 'First sync of 10,000 databases',
      figure: (await duration) / 1_000,
      unit: 's',
      baseline: { name: '`kubectl get -o json`', figure: baseline / 1_000 },
      target: { times: 3 },
    },
    {
      work: 'Extra heap at its peak, garbage included',
      figure: peak,
      unit: 'MB',
      target: { under: 300 },
    },
    { work: 'Extra heap that stays', figure: kept, unit: 'MB', target: { under: 300 } },
    { work: 'Entity view during that sync, p95', figure: percentile(views, 95), unit: 'ms' },
  ];
}
