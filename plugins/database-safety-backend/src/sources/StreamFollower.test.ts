import { ClusterError, listPage, watchObjects } from '@database-safety/cluster-reader';
import { objectKey } from '@database-safety/engine/internal';
import fc from 'fast-check';
import { travel } from '../__testUtils__/TestPortal';
import type { StreamRecord } from '../store/records';
import { ageOf, isoTime, MINUTE, SECOND } from '../support/time';
import { listStream } from './listStream';
import type { StreamContext } from './StreamContext';
import { StreamFollower } from './StreamFollower';

jest.mock('@database-safety/cluster-reader', () => ({
  ...jest.requireActual('@database-safety/cluster-reader'),
  listPage: jest.fn(),
  watchObjects: jest.fn(),
}));
beforeEach(() => jest.resetAllMocks());

const namespace = (name: string) => ({ group: '', kind: 'Namespace', namespace: '', name });

function contextOf(stream: StreamRecord, stored = new Map(), signal?: AbortSignal): StreamContext {
  const writer = {
    record: { name: 'prod', staleAfterMs: 3 * MINUTE },
    put: object => stored.set(objectKey(object), object),
    remove: key => stored.delete(key),
    storedKeys: async isInScope => new Set([...stored.values()].filter(isInScope).map(objectKey)),
    flush: async () => {},
  };
  const [onNews, onAnswer, onChange] = [jest.fn(), jest.fn(), jest.fn()];
  const turn = { endsAt: Date.now() + 10 * MINUTE, target: { kind: {} }, signal };
  return { ...turn, stream, writer, onNews, onAnswer, onChange } as unknown as StreamContext;
}

describe('a watch', () => {
  const ends = (seconds: number) => travel(seconds * SECOND);
  const hangs = (seconds: number) => {
    travel(Math.min(seconds, 90) * SECOND);
    throw ClusterError.from({ name: 'TimeoutError' });
  };

  /** Gives each watch its fate, and returns their lengths and the stream as the last leaves it. */
  async function follow(...fates) {
    const stream: StreamRecord = {
      kind: 'Namespace',
      resourceVersion: '1',
      listedAt: isoTime(),
      observedAt: isoTime(),
    };
    const lengths: number[] = [];
    const turn = new AbortController();
    jest.mocked(watchObjects).mockImplementation(async (_, __, { seconds }, onEvent) => {
      if (lengths.push(seconds) === fates.length) turn.abort();
      fates[lengths.length - 1](seconds, onEvent);
    });
    await new StreamFollower(contextOf(stream, new Map(), turn.signal)).follow();
    return { lengths, stream };
  }

  const hasBookmark = (before: number) => (seconds: number, onEvent) => {
    travel((seconds - before) * SECOND);
    onEvent({ resourceVersion: '2' });
    travel(before * SECOND);
  };

  it('lasts the rest of the turn once the server sends bookmarks, but not for a closing one', async () => {
    expect((await follow(hasBookmark(2), hasBookmark(30), ends)).lengths).toEqual([90, 90, 420]);
  });

  it('gets shorter each time that it goes silent, and catches up without a list', async () => {
    const { lengths, stream } = await follow(hasBookmark(30), hangs, ends, hangs, ends, ends);
    expect(lengths).toEqual([90, 510, 1, 90, 1, 30]);
    expect(stream.problem).toBeUndefined();
    expect(listPage).not.toHaveBeenCalled();
  });

  it('is current as of its last bookmark, and not of a change or of being open', async () => {
    const { stream } = await follow((seconds, onEvent) => {
      travel(MINUTE);
      onEvent({ resourceVersion: '2' });
      travel(MINUTE / 4);
      onEvent({ resourceVersion: '3', key: 'Namespace//shop', object: namespace('shop') });
      hangs(seconds);
    });
    expect(ageOf(stream.observedAt!) / SECOND).toBeCloseTo(15 + 90, -1);
    expect(stream.resourceVersion).toBe('3');
  });
});

it('ends a list with just what the server has, in any order and wherever it is cut', async () => {
  const names = fc.shuffledSubarray([...'abcdefgh']);
  const cuts = fc.array(fc.boolean(), { minLength: 8 });
  await fc.assert(
    fc.asyncProperty(names, names, cuts, async (before, served, isCutAt) => {
      const stored = new Map(before.map(namespace).map(one => [objectKey(one), one]));
      const toCut = [...isCutAt];
      jest.mocked(listPage).mockImplementation(async (_, __, { next = '0' }) => {
        const at = Number(next);
        if (toCut[at]) {
          toCut[at] = false;
          throw ClusterError.ofStatus(503);
        }
        return {
          objects: served.slice(at, at + 1).map(namespace) as never,
          count: 1,
          resourceVersion: String(100 + at),
          next: at + 1 < served.length ? String(at + 1) : undefined,
        };
      });
      const namesStored = () => [...stored.values()].map(({ name }) => name).sort();
      let stream: StreamRecord = { kind: 'Namespace' };
      while (!stream.observedAt) {
        expect(namesStored()).toEqual(expect.arrayContaining(before));
        stream = JSON.parse(JSON.stringify(stream));
        await listStream(contextOf(stream, stored)).catch(error => {
          if (error.status !== 503) throw error;
        });
      }
      expect(namesStored()).toEqual([...served].sort());
      expect([stream.resourceVersion, stream.listing]).toEqual(['100', undefined]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
