import { RowOrder } from './RowOrder';

it.each([1, 7, 700])('agrees with a fresh sort when read after every %d changes', every => {
  const source = new Map<string, { key: string }>();
  const order = new RowOrder(source, ({ key }) => key);
  for (let step = 1; step <= 3 * Math.max(every, 100); step++) {
    const id = String((step * 31) % (every + 40));
    if (step % 5) source.set(id, { key: `${(step * 17) % 13} ${id}` });
    else source.delete(id);
    order.noteChange(id);
    if (step % every) continue;
    const keys = [...source.values()].map(({ key }) => key).sort();
    expect(order.read()).toEqual({ keys, rows: keys.map(key => ({ key })) });
  }
});
