import { example, scratch } from '../__testUtils__/cli';
import { FakeHost, HOST_TOKEN, type Pull } from '../__testUtils__/FakeHost';
import { FakePortal } from '../__testUtils__/FakePortal';

jest.setTimeout(30_000);

const pull = { number: 12, author: 'ana', commits: ['c1', 'c2'] };
const merged: Pull = { ...pull, merged: { by: 'squash', as: 'm1' } };
const untraced = { ref: 'main', author: 'merger', mergedFrom: undefined };

describe.each(['github', 'gitlab'] as const)('submit on %s', kind => {
  const tokenName = `${kind.toUpperCase()}_TOKEN`;
  let portal: FakePortal;
  let host: FakeHost;
  beforeEach(async () => {
    [portal, host] = await Promise.all([new FakePortal().start(), new FakeHost(kind).start()]);
  });
  afterEach(() => Promise.all([portal.stop(), host.stop()]));

  async function submit(env: Record<string, string>, ...flags: string[]) {
    const { code, out, err } = await portal.cli(
      ['submit', example('plans/catalog-api.json'), '--root', 'a', ...flags],
      env,
    );
    expect(code).toBe(0);
    expect(out + err + JSON.stringify(portal.requests)).not.toContain('secret');
    const { ref, author, mergedFrom } = portal.plans.at(-1)!;
    return { ref, author, mergedFrom, err };
  }

  it.each([
    ['merge', 'm1'],
    ['squash', 'm1'],
    ['rebase', 'm1'],
    ['rebase', 'c2'],
  ] as const)(
    'finds the pull request and its author after a %s to %s, on a later page',
    async (by, as) => {
      for (const number of [1, 2, 3]) host.pulls.push({ number, author: 'bo', commits: [as] });
      host.pulls.push({ ...pull, merged: { by, as } });
      expect(await submit(host.job(as))).toEqual({
        ref: 'main',
        author: 'ana',
        mergedFrom: 'pr-12',
        err: '',
      });
    },
  );

  it.each<[string, Pull]>([
    ['is open', { ...pull, commits: ['m1'] }],
    ['went into another branch', { ...merged, base: 'staging' }],
    ['went into a fork', { ...merged, isElsewhere: true }],
    [
      'only holds the commit',
      { ...pull, commits: ['m1', 'c2'], merged: { by: 'merge', as: 'm2' } },
    ],
    [
      'only holds it, fast-forwarded',
      { ...pull, commits: ['m1', 'c2'], merged: { by: 'rebase', as: 'c2' } },
    ],
  ])('takes nothing from a pull request that %s, nor from a message', async (_, other) => {
    host.pulls.push(other);
    const message = 'Merge pull request #12 (#12)\n\nSee merge request acme/infra!12';
    const event = scratch('push.json', JSON.stringify({ head_commit: { message } }));
    expect(
      await submit({ ...host.job('m1'), CI_COMMIT_MESSAGE: message, GITHUB_EVENT_PATH: event }),
    ).toEqual({ ...untraced, err: '' });
  });

  it('does not choose between two that fit', async () => {
    host.pulls.push(merged, { ...merged, number: 13 });
    expect(await submit(host.job('m1'))).toEqual({
      ...untraced,
      err: expect.stringMatching(/pr-12, pr-13.*will not carry/),
    });
  });

  it('lets flags win, and asks only for what they leave open', async () => {
    host.pulls.push(merged, { ...pull, number: 9, author: 'bo' });
    expect(await submit(host.job('m1'), '--merged-from', 'pr-9', '--author', 'cy')).toMatchObject({
      author: 'cy',
      mergedFrom: 'pr-9',
    });
    expect(await submit(host.job('c2', 12), '--author', 'cy', '--format', 'markdown')).toEqual({
      ref: 'pr-12',
      author: 'cy',
      err: '',
    });
    expect(host.requests).toEqual([]);
    expect(await submit(host.job('m1'), '--merged-from', 'pr-9')).toMatchObject({
      author: 'bo',
      mergedFrom: 'pr-9',
    });
    expect(await submit(host.job('m1'), '--author', 'cy')).toMatchObject({
      author: 'cy',
      mergedFrom: 'pr-12',
    });
    expect(await submit(host.job('m1'), '--ref', 'pr-12')).toEqual({
      ref: 'pr-12',
      author: 'ana',
      err: '',
    });
  });

  it('takes the author, not who queued it, in a merge queue or train', async () => {
    host.pulls.push(pull);
    const head_ref = 'refs/heads/gh-readonly-queue/main/pr-12-0a1';
    const [env, expected] =
      kind === 'github'
        ? [
            {
              ...host.job('q1'),
              GITHUB_EVENT_PATH: scratch(
                'queue.json',
                JSON.stringify({ merge_group: { head_ref } }),
              ),
            },
            { ref: 'queue/pr-12', mergedFrom: 'pr-12' },
          ]
        : [{ ...host.job('q1', 12), CI_MERGE_REQUEST_EVENT_TYPE: 'merge_train' }, { ref: 'pr-12' }];
    expect(await submit(env)).toEqual({ ...expected, author: 'ana', err: '' });
  });

  it.each([
    ['', /_TOKEN is not set/],
    ['wrong-secret', /refused \w+_TOKEN \(HTTP 401/],
    ['two\nsecret', /holds a space/],
  ])('warns and goes on with the token %j', async (token, cause) => {
    host.pulls.push(merged);
    const result = await submit({ ...host.job('m1'), [tokenName]: token });
    expect(result).toEqual({ ...untraced, err: expect.stringMatching(cause) });
    expect(result.err).toContain('approvals will not carry');
    expect(await submit({ ...host.job('c2', 12), [tokenName]: token })).toMatchObject({
      author: 'merger',
      err: expect.stringContaining('Give --author'),
    });
  });

  it.each([
    [{ status: 503, headers: { 'retry-after': '600' } }, /is unavailable/],
    [{ status: 200, body: '<html>' }, /no JSON/],
    [{ status: 200, body: [null] }, /no list/],
    [{ status: 500, body: { message: HOST_TOKEN }, headers: { 'retry-after': '600' } }, /\*\*\*/],
  ])('warns and goes on at %j', async (reply, cause) => {
    host.intercept = () => reply;
    expect(await submit(host.job('m1'))).toEqual({
      ...untraced,
      err: expect.stringMatching(cause),
    });
  });

  it('follows neither a redirect nor a page to another origin', async () => {
    const other = await new FakeHost(kind).start();
    for (const reply of [
      { status: 307, headers: { location: other.url } },
      { status: 200, body: [], headers: { link: `<${other.url}/page>; rel="next"` } },
    ]) {
      host.intercept = () => reply as never;
      expect(await submit(host.job('m1'))).toEqual({
        ...untraced,
        err: expect.stringContaining('not followed'),
      });
    }
    await other.stop();
    expect(other.requests).toEqual([]);
  });
});
