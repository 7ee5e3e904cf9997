import { readManifests } from '@database-safety/engine/internal';
import { cnpg, namespace, service, storageClass } from '../__testUtils__/inputs';
import { TestPortal } from '../__testUtils__/TestPortal';

const other = cnpg('other');
const old = cnpg('orders', { uid: 'first' });
const renamed = cnpg('orders', { name: 'orders-db' });
const rendered = (object): object => ({ ...object, status: undefined });

function change(before: object[], after: object[], tool = 'argocd'): string {
  const side = (objects: object[]) => [{ path: '', text: JSON.stringify(objects.map(rendered)) }];
  return JSON.stringify(readManifests({ before: side(before), after: side(after) }, { tool }));
}

async function start(prod: unknown[], config = {}) {
  const portal = await TestPortal.start({
    clusters: { prod },
    entities: [service('orders')],
    config,
  });
  const stateWith = async (id: string, ...objects: unknown[]) => {
    prod.splice(0, prod.length, ...objects);
    await portal.runTasks();
    return (await portal.plan(id)).state;
  };
  return { portal, stateWith };
}

describe('a change to manifests', () => {
  const around = [namespace, storageClass, other];

  it('is red before the merge, and ends once the cluster shows it', async () => {
    const { portal, stateWith } = await start([...around, old]);
    const { id, verdict } = await portal.upload(change([old], [renamed]));
    expect([verdict, (await portal.entity('orders')).verdict]).toEqual([
      'destructive',
      'destructive',
    ]);
    expect(await stateWith(id, ...around, old, renamed)).toBe('pending');
    expect(await stateWith(id, ...around, renamed)).toBe('applied');
    // Nobody approved it.
    expect((await portal.entity('orders')).findings).toMatchObject([{ rule: 'database-lost' }]);
  });

  it('does not end because its namespace is out of sight', async () => {
    const { portal, stateWith } = await start([...around, old]);
    const { id } = await portal.upload(change([old], [renamed]));
    expect(await stateWith(id, other)).toBe('pending');
  });

  it('does not end where the cluster never had what it deletes', async () => {
    const { portal, stateWith } = await start([...around]);
    const { id } = await portal.upload(change([old, other], [other]));
    expect(await stateWith(id, ...around)).toBe('pending');
  });

  it('ends an update at its own value', async () => {
    const sized = (instances: number) => ({ ...old, spec: { ...(old.spec as object), instances } });
    const { portal, stateWith } = await start([...around, sized(3)]);
    const { id } = await portal.upload(change([sized(3)], [sized(2)]));
    expect(await stateWith(id, ...around, sized(5))).toBe('pending');
    expect(await stateWith(id, ...around, sized(2))).toBe('applied');
  });

  it('ends a creation once that exists', async () => {
    const { portal, stateWith } = await start([...around]);
    const { id } = await portal.upload(change([other], [other, old]));
    expect(await stateWith(id, ...around)).toBe('pending');
    expect(await stateWith(id, ...around, old)).toBe('applied');
  });

  it('obeys the guards of the tool that its root is bound to', async () => {
    const kept = cnpg('orders', { annotations: { 'helm.sh/resource-policy': 'keep' } });
    const { portal } = await start([...around, kept], { roots: [{ root: 'chart', tool: 'helm' }] });
    const removal = change([kept, other], [other], '');
    expect((await portal.upload(removal, { root: 'chart' })).verdict).toBe('caution');
    expect((await portal.upload(removal)).verdict).toBe('destructive');
  });
});
