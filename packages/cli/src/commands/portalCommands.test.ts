import { example, readExample, scratch } from '../__testUtils__/cli';
import { FakePortal } from '../__testUtils__/FakePortal';

jest.setTimeout(30_000);

const orders = example('plans/orders.json');
const harmless = example('plans/catalog-api.json');
const key = ['--root', './infra/', '--ref', 'pr-1'];
const brief = ['--timeout', '1s'];
const down = { status: 503, headers: { 'retry-after': '600' } };
const NO_CHANGES = 'No changes. Your infrastructure matches the configuration.';
const unit = (name: string, text: string) =>
  text.replace(/^/gm, `10:00:00.000 STDOUT [${name}] tofu: `);
const twoUnits = `${unit('db', readExample('plans/orders.txt'))}\n${unit('vpc', NO_CHANGES)}\n`;

let portal: FakePortal;
beforeEach(async () => {
  portal = await new FakePortal().start();
});
afterEach(() => portal.stop());

const submit = (file: string, ...flags: string[]) => portal.cli(['submit', file, ...key, ...flags]);
const gate = (file: string, ...flags: string[]) => portal.cli(['gate', file, ...key, ...flags]);
const field = (name: string) => portal.plans.map(plan => plan[name]);

describe('submit', () => {
  it('sends the reduced plan with its details, and exits 0 once it is stored', async () => {
    const plan = JSON.parse(readExample('plans/orders.json'));
    const file = scratch('s.json', JSON.stringify({ ...plan, variables: { p: 'hunter2' } }));
    const { code, out, err } = await submit(file, '--author', 'a&b', '--planned-at', '2026-01-01');
    expect([code, err]).toEqual([0, '']);
    expect(out).toMatch(/^DESTRUCTIVE.*Submitted infra\. It needs approval.*\/plans\/p0\n$/s);
    expect(portal.requests[0].body).not.toContain('hunter2');
    expect(portal.requests[0].query).toEqual({
      repo: 'default',
      root: 'infra',
      workspace: 'default',
      ref: 'pr-1',
      author: 'a&b',
      plannedAt: '2026-01-01',
    });
  });

  it('sends manifests reduced, and gates and ends them by the same flags', async () => {
    const flags = [
      ...['before', 'after'].flatMap(side => [
        `--${side}`,
        example(`manifests/wishlist/${side}.yaml`),
      ]),
      ...['--tool', 'helm', '--default-namespace', 'wishlist', ...key],
    ];
    expect((await portal.cli(['submit', ...flags])).out).toMatch(/^DESTRUCTIVE/);
    expect(portal.requests[0].body).toContain('"tool":"helm"');
    expect(portal.requests[0].body).not.toContain('wishlist-pg-app');
    expect((await portal.cli(['gate', ...flags])).code).toBe(1);
    expect((await portal.cli(['end', ...flags, '--state', 'closed'])).out).toMatch(/^Ended/);
  });

  it('prints the warnings of the portal', async () => {
    const body = { id: 'p', verdict: 'safe', findings: [], warnings: ['Give `--repo`.'] };
    portal.script.push({ status: 201, body });
    expect(await submit(harmless)).toMatchObject({
      code: 0,
      err: expect.stringContaining('infra: Give `--repo`.'),
    });
  });

  it('exits 1 where --fail-on is reached', async () => {
    expect((await submit(orders, '--fail-on', 'unknown')).code).toBe(1);
    expect((await submit(harmless, '--fail-on', 'unknown')).code).toBe(0);
  });

  it('links to the review in Markdown, and says so when there is none', async () => {
    expect((await submit(orders, '--format', 'markdown')).out).toContain(
      `[Open the review](${portal.url}/plans/p0)`,
    );
    portal.otherwise = down;
    expect(await submit(orders, '--format', 'markdown')).toMatchObject({
      code: 3,
      out: expect.stringMatching(/^<!-- database-safety -->\n.*NOT CHECKED/),
    });
  });

  it('warns where the portal reduces the plan differently', async () => {
    const config = scratch(
      'types.yaml',
      'databaseSafety: { databaseTypes: [{ type: acme_db, name: label }] }',
    );
    portal.script.push({ status: 201, body: { id: 'a', verdict: 'safe', findings: [] } });
    expect((await submit(orders, '--config', config)).err).toMatch(/`gate` will refuse this file/);
  });

  it('gives each Terragrunt unit its own root', async () => {
    const file = scratch('units.log', twoUnits);
    await submit(file);
    expect(field('root')).toEqual(['infra/db', 'infra/vpc']);
    expect(await gate(file)).toMatchObject({
      code: 1,
      out: expect.stringMatching(/BLOCKED: infra\/db.*ALLOWED: infra\/vpc/s),
    });
  });

  it('blocks on a problem that belongs to no unit', async () => {
    const file = scratch('cut.log', `${unit('vpc', NO_CHANGES)}\nOutput truncated.\n`);
    await submit(file);
    expect(field('root')).toEqual(['infra/vpc', 'infra']);
    expect((await gate(file)).code).toBe(1);
  });

  it('keeps a comment of one Atlantis project on its root', async () => {
    const comment = `Ran Plan for dir: \`infra\` workspace: \`default\`\n\n${NO_CHANGES}\n`;
    await submit(scratch('comment.md', comment));
    expect(field('root')).toEqual(['infra']);
  });
});

describe('gate', () => {
  beforeEach(() => submit(orders));

  it('opens on approval, and only for the file that was submitted', async () => {
    expect((await gate(orders)).code).toBe(1);
    portal.plans[0].status = 'approved';
    expect(JSON.parse((await gate(orders, '--format', 'json')).out).allowed).toBe(true);
    expect((await gate(orders)).code).toBe(0);
    expect((await gate(harmless, '--wait', '1h')).code).toBe(1);
  });

  it('waits through an outage for a decision', async () => {
    const awaiting = { allowed: false, reasons: [], status: 'awaiting' };
    portal.script.push({ status: 200, body: awaiting }, down);
    portal.plans[0].status = 'approved';
    expect(await gate(orders, '--wait', '1m')).toMatchObject({
      code: 0,
      err: expect.stringContaining('Waiting up to 1m'),
    });
  });

  it('stops waiting at the deadline, and at once on a rejection', async () => {
    expect((await gate(orders, '--wait', '300ms')).code).toBe(1);
    portal.plans[0].status = 'rejected';
    expect((await gate(orders, '--wait', '1h')).code).toBe(1);
  });

  it('does not fail open after it was seen closed', async () => {
    portal.script.push('answer');
    portal.otherwise = down;
    expect((await gate(orders, '--wait', '2s', '--fail-open')).code).toBe(3);
  });

  it('retries a dropped connection, and waits as long as a busy portal asks', async () => {
    portal.plans[0].status = 'approved';
    portal.script.push('drop', { status: 429, headers: { 'retry-after': '2' } });
    const started = Date.now();
    expect((await gate(orders)).code).toBe(0);
    expect(Date.now() - started).toBeGreaterThan(2_000);
  });

  it('gives up on a portal that never answers', async () => {
    portal.script.push('hang', 'hang', 'hang');
    expect(await gate(orders, ...brief)).toMatchObject({
      code: 3,
      err: expect.stringContaining('timed out'),
    });
  });

  it('fails closed unless told otherwise, and then says so', async () => {
    portal.stop();
    expect((await gate(orders, ...brief)).code).toBe(3);
    expect(await gate(orders, ...brief, '--fail-open')).toMatchObject({
      code: 0,
      err: expect.stringContaining('FAILING OPEN'),
    });
  });

  it.each([
    [{ status: 400 }, 2],
    [{ status: 403 }, 3],
    [{ status: 404 }, 3],
    [{ ...down, status: 500 }, 3],
    [{ ...down, status: 429 }, 3],
    [{ status: 302, headers: { location: '/sign-in' } }, 3],
    [{ status: 200, body: '<html>' }, 3],
    [{ status: 200, body: { allowed: 'false', reasons: [] } }, 3],
  ])('never fails open on %j', async (reply, code) => {
    portal.script.push(reply);
    expect((await gate(orders, '--fail-open')).code).toBe(code);
    expect(portal.requests).toHaveLength(2);
  });

  it.each([
    ['wrong-secret', 3],
    ['two\nsecret', 2],
  ])('never prints the token %j', async (token, code) => {
    const result = await portal.cli(['gate', orders, ...key], { DATABASE_SAFETY_TOKEN: token });
    expect(result.code).toBe(code);
    expect(result.out + result.err).not.toContain('secret');
  });
});

describe('Atlantis projects in one folder', () => {
  const env = {
    BASE_REPO_OWNER: 'acme',
    BASE_REPO_NAME: 'infra',
    PULL_NUM: '1',
    REPO_REL_DIR: 'db',
    WORKSPACE: 'default',
  };
  const run = (project: string, ...args: string[]) =>
    portal.cli([...args, '--project', project], { ...env, PROJECT_NAME: project });

  it('are gated and ended apart', async () => {
    await run('eu', 'submit', orders);
    await run('us', 'submit', harmless);
    expect(field('workspace')).toEqual(['default:eu', 'default:us']);
    expect((await run('us', 'gate', harmless)).code).toBe(0);
    expect((await run('eu', 'gate', harmless)).code).toBe(1);
    await run('us', 'end', harmless, '--state', 'applied');
    expect(field('state')).toEqual(['pending', 'applied']);
  });
});

describe('several roots', () => {
  const pairs = [`db=${orders}`, `./api/=${harmless}`, `units=${scratch('many.log', twoUnits)}`];
  const run = (...args: string[]) => portal.cli([...args, '--ref', 'pr-1']);
  const approveAll = () => portal.plans.forEach(plan => (plan.status = 'approved'));
  beforeEach(() => run('submit', ...pairs, '--commit', 'c1'));

  it('are submitted, gated by their digests and ended in one call each', async () => {
    expect(field('root')).toEqual(['db', 'api', 'units/db', 'units/vpc']);
    expect(await run('gate', ...pairs)).toMatchObject({
      code: 1,
      out: expect.stringMatching(/BLOCKED: db.*ALLOWED: api.*BLOCKED: units\/db/s),
    });
    approveAll();
    expect((await run('gate', ...pairs)).code).toBe(0);
    expect((await run('gate', `db=${orders}`, `api=${orders}`)).code).toBe(1);
    expect((await run('end', ...pairs, '--state', 'applied')).code).toBe(0);
    expect(field('state')).toEqual(Array(4).fill('applied'));
  });

  it('leave a `=` in a file’s name alone where --root is given', async () => {
    expect((await submit(scratch('env=prod.json', readExample('plans/orders.json')))).code).toBe(0);
    expect(field('root').at(-1)).toBe('infra');
  });

  it('pass --all only together, and list every page', async () => {
    portal.plans[0].status = 'approved';
    expect(await run('gate', '--all')).toMatchObject({
      code: 1,
      out: expect.stringMatching(/^BLOCKED: pr-1.*units\/db: It needs approval.*review\?ref=pr-1/s),
    });
    approveAll();
    expect((await run('gate', '--all', '--commit', 'c1')).code).toBe(0);
  });

  it('do not pass --all for a commit or a ref with no plan', async () => {
    approveAll();
    for (const flags of [
      ['--commit', 'c2'],
      ['--repo', 'other'],
    ])
      expect(await run('gate', '--all', '--wait', '1h', '--fail-open', ...flags)).toMatchObject({
        code: 1,
        out: expect.stringContaining('No plan was submitted'),
      });
  });

  it('count for --all from an earlier commit of a pull request, but not of a branch', async () => {
    await portal.cli(['submit', `db=${orders}`, '--ref', 'main', '--commit', 'c1']);
    for (const [ref, code] of [
      ['pr-1', 1],
      ['main', 0],
    ] as const) {
      await portal.cli(['submit', `api=${harmless}`, '--ref', ref, '--commit', 'c2']);
      expect((await portal.cli(['gate', '--all', '--ref', ref, '--commit', 'c2'])).code).toBe(code);
    }
  });

  it('no longer count for --all once withdrawn, unless they are of the latest commit', async () => {
    const gateAll = async () => (await run('gate', '--all', '--commit', 'c2')).code;
    await run('end', '--state', 'closed');
    await run('submit', `api=${harmless}`, '--commit', 'c2');
    expect(await gateAll()).toBe(0);
    await run('submit', `db=${orders}`, '--commit', 'c2');
    await run('end', '--root', 'db', '--state', 'closed');
    expect(await gateAll()).toBe(1);
  });

  it('from the merge queue do not pass --all for a later commit', async () => {
    const queued = ['--ref', 'queue/pr-1', '--merged-from', 'pr-1', '--commit', 'q1'];
    await portal.cli(['submit', ...pairs, ...queued]);
    approveAll();
    expect((await run('gate', '--all', '--commit', 'c1')).code).toBe(0);
    expect((await run('gate', '--all', '--commit', 'c2')).code).toBe(1);
  });

  it('are waited for by --all, which fails open only on an outage', async () => {
    const waiting = run('gate', '--all', '--wait', '1m');
    setTimeout(approveAll, 500);
    expect((await waiting).code).toBe(0);
    portal.otherwise = down;
    expect((await run('gate', '--all')).code).toBe(3);
    expect((await run('gate', '--all', '--fail-open')).code).toBe(0);
    for (portal.otherwise of [{ status: 404 }, { status: 200, body: { allowed: true } }])
      expect((await run('gate', '--all', '--fail-open')).code).toBe(3);
  });
});

describe('end', () => {
  const end = (...args: string[]) => portal.cli(['end', ...args]);

  it('ends the plan of a file, and may be repeated', async () => {
    await submit(orders);
    expect((await end(harmless, ...key, '--state', 'applied')).code).toBe(1);
    expect(field('state')).toEqual(['pending']);
    expect((await end(orders, ...key, '--state', 'applied')).code).toBe(0);
    expect((await end(orders, ...key, '--state', 'applied')).code).toBe(0);
    expect(field('state')).toEqual(['applied']);
  });

  it('closes every root of a ref, in one repository only', async () => {
    await submit(orders, '--repo', 'other');
    await submit(scratch('units.log', twoUnits));
    await submit(harmless, '--workspace', 'blue');
    expect((await end('--ref', 'pr-1', '--state', 'closed')).code).toBe(0);
    expect(field('state')).toEqual(['pending', 'closed', 'closed', 'closed']);
  });

  it.each([[['--ref', 'pr-1']], [key], [[orders, ...key]]])(
    'closes an expired plan %#',
    async args => {
      await submit(orders);
      portal.plans[0].state = 'expired';
      await end(...args, '--state', 'applied');
      expect(field('state')).toEqual(['expired']);
      expect((await end(...args, '--state', 'closed')).code).toBe(0);
      expect(field('state')).toEqual(['closed']);
    },
  );

  it('closes a pull request’s plans from the merge queue too', async () => {
    for (const ref of ['pr-1', 'queue/pr-1', 'queue/pr-2', 'main'])
      await submit(orders, '--ref', ref);
    await end('--ref', 'pr-1', '--state', 'closed');
    expect(field('state')).toEqual(['closed', 'closed', 'pending', 'pending']);
  });

  it('exits 1 where the plan has ended otherwise', async () => {
    await submit(orders);
    portal.script.push('answer', { status: 409 });
    expect((await end(...key, '--state', 'failed')).code).toBe(1);
  });
});

describe('bad usage', () => {
  it.each([
    [['submit', ...key], /Give one plan file/],
    [['submit', orders, '--ref', 'a'], /Give --root/],
    [['gate', orders, '--root', 'a'], /Give --ref/],
    [['gate', orders, ...key, '--wait', '5 days'], /--wait must be a duration/],
    [['gate', orders, ...key, '--portal', 'portal'], /must be http or https/],
    [['gate', 'missing.json', ...key, '--fail-open'], /no such file/],
    [['gate', ...key], /Give one plan file/],
    [['gate', '--ref', 'a'], /Give --root/],
    [['gate', '--all', ...key], /takes no plan, root/],
    [['gate', '--all', `a=${orders}`, '--ref', 'a'], /takes no plan, root/],
    [['gate', `a=${orders}`, harmless, '--ref', 'a'], /ROOT=PLAN/],
    [['gate', `a=${orders}`, `b=${harmless}`, ...key], /ROOT=PLAN/],
    [
      ['submit', `a=${orders}`, `a/=${harmless}`, '--ref', 'a'],
      /Two plans are given for the root a/,
    ],
    [['submit', `a=${orders}`, 'b=missing.json', '--ref', 'a'], /no such file/],
    [['comment', '--ref', 'pr-1'], /only in GitHub Actions and GitLab CI/],
    [['end', ...key], /Give --state/],
    [['end', '--state', 'closed'], /Give --ref/],
  ])('exits 2 and sends nothing %#', async (args, cause) => {
    expect(await portal.cli(args)).toEqual({ code: 2, out: '', err: expect.stringMatching(cause) });
    expect(portal.requests).toEqual([]);
  });
});
