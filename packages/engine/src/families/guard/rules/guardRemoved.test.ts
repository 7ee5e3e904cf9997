import { destroyObject, update, updateObject } from '../../../__testUtils__/changes';
import { allowed, BINDING, POLICY, SHOP, WARNING, withSpec } from '../../../__testUtils__/guard';
import { runSides } from '../../../__testUtils__/manifests';
import { claim, namespace, pg, withMetadata } from '../../../__testUtils__/objects';
import { once, raised, run } from '../../../__testUtils__/run';
import { guardRemoved } from './guardRemoved';

const { id } = guardRemoved;
const EDITED = withSpec(POLICY, { validations: [{ expression: 'true' }] });

describe('guardRemoved', () => {
  it.each([
    ['the policy is deleted', destroyObject(POLICY), /removes the deletion guard/],
    ['the binding is deleted', destroyObject(BINDING), /removes the deletion guard/],
    ['the policy is edited', updateObject(POLICY, EDITED), /weakens/],
    ['it only warns from now on', updateObject(BINDING, WARNING), /weakens/],
  ])('fires where %s', (_, change, says) => {
    const report = run([change]);
    expect(report.verdict).toBe('caution');
    expect(raised(id, report)).toEqual(once({ says, offers: 'Keep the guard' }));
  });

  it('fires on manifests', () => {
    expect(raised(id, runSides([POLICY, BINDING], [POLICY], { tool: 'kubectl' }))).toHaveLength(1);
    expect(raised(id, runSides([POLICY, BINDING], [POLICY, WARNING]))).toHaveLength(1);
  });

  it.each([
    ['it is enforced from now on', updateObject(WARNING, BINDING)],
    ['the policy is restored', updateObject(EDITED, POLICY)],
    ['only a label changes', updateObject(EDITED, withMetadata(EDITED, { labels: { a: 'b' } }))],
    ['another policy is deleted', destroyObject(withMetadata(POLICY, { name: 'other' }))],
    ['a namespace gets the label', updateObject(namespace(), SHOP)],
    ['the annotation has another name', updateObject(pg(), allowed(pg(), 'true'))],
    ['the annotation is taken back', updateObject(allowed(pg()), pg())],
  ])('is safe where %s', (_, change) => {
    expect(run([change]).findings).toEqual([]);
  });
});

describe('lifting the guard’s marks', () => {
  const labels = { 'database-safety/guarded': 'true' };

  it.each([
    ['the label is removed', updateObject(SHOP, namespace())],
    [
      'the label is removed from a typed namespace',
      update(
        'kubernetes_namespace.shop',
        { metadata: [{ name: 'shop', labels }] },
        { metadata: [{ name: 'shop', labels: {} }] },
      ),
    ],
    ['a database is annotated', updateObject(pg(), allowed(pg()))],
    ['a namespace is annotated', updateObject(SHOP, allowed(SHOP))],
    ['a claim is annotated', updateObject(claim('mysql'), allowed(claim('mysql')))],
  ])('is a caution where %s', (_, change) => {
    expect(run([change]).findings).toMatchObject([
      { verdict: 'caution', cause: expect.stringContaining('`database-safety/') },
    ]);
  });

  it('is a caution in manifests too', () => {
    expect(runSides([SHOP], [namespace()]).verdict).toBe('caution');
    expect(runSides([pg()], [allowed(pg())]).verdict).toBe('caution');
  });
});
