import { bytesOf } from './abridge';
import { Slicer } from './Slicer';

const share = { items: 3, kilobytes: 1 };
const same = <T>(item: T) => item;

describe('a slice', () => {
  it('presents only what it keeps', () => {
    const present = jest.fn(same);
    const list = Array.from({ length: 1_000 }, (_, index) => index);
    expect(new Slicer({}).slice(list, 10, share, present)).toEqual({
      items: [10, 11, 12],
      offset: 10,
      totalCount: 1_000,
    });
    expect(present).toHaveBeenCalledTimes(3);
  });

  it('holds fewer items where they are large, counted in bytes', () => {
    const list = ['é', 'é', 'é'].map(letter => letter.repeat(200));
    expect(new Slicer({}).slice(list, 0, share, same).items).toHaveLength(2);
  });

  it('gives the last items of a list that has shrunk', () => {
    expect(new Slicer({}).slice([1, 2, 3, 4], 4, share, same)).toMatchObject({
      items: [2, 3, 4],
      offset: 1,
    });
  });

  it('abridges an item that is too large, but never cuts an id or a command', () => {
    const item = {
      id: 'i'.repeat(500),
      text: 't'.repeat(9_000),
      code: 'rm -r /a/b '.repeat(900),
      list: Array(5_000).fill('x'),
    };
    const { items, isAbridged } = new Slicer({}).slice([item], 0, share, same);
    expect(isAbridged).toBe(true);
    expect(bytesOf(items[0])).toBeLessThanOrEqual(1_000);
    expect(items[0]).toEqual({
      id: item.id,
      text: expect.stringMatching(/^t+…$/),
      list: expect.arrayContaining(['x']),
    });
    expect(new Slicer({ inFull: true }).slice([item], 0, share, same)).toEqual({
      items: [item],
      offset: 0,
      totalCount: 1,
    });
  });
});
