import { decide, startCompany } from '../../__testUtils__/company';
import { plan, rds } from '../../__testUtils__/inputs';

const deletion = plan([rds('ledger', ['delete'])]);
const SECRET = 'hunter2';

describe('a request that version 1 accepted', () => {
  it('may have empty, padded, unescaped and unknown parameters', async () => {
    const portal = await startCompany();
    const query = [
      'root=./envs/prod/&ref=%20refs/pull/1:a,b@c%0A',
      'repo=&workspace=&plannedAt=&commit=&author=&cluster=',
      'url=HTTPS://example.com/a?b=c&entity=Orders',
      'authorRef=user:default/bob&state=applied&x[y]=1&x[y]=2',
    ].join('&');
    const { body } = await portal.call('post', `/plans?${query}`).send(deletion).expect(201);
    expect(body).toMatchObject({
      repo: 'default',
      root: 'envs/prod',
      workspace: 'default',
      ref: 'refs/pull/1:a,b@c',
      url: 'HTTPS://example.com/a?b=c',
      entityRefs: ['component:default/orders'],
      state: 'pending',
    });
    expect(body.review.authorRef).toBeUndefined();

    const key = 'root=envs/prod/&ref=refs/pull/1:a,b@c&repo=&x=1';
    const get = async (path: string) => (await portal.call('get', path).expect(200)).body;
    expect((await get(`/gate?${key}&digest=${body.digest}`)).planId).toBe(body.id);
    expect((await get(`/plans/?${key}`)).totalCount).toBe(1);
    expect((await get('/plans?root=&ref=')).totalCount).toBe(1);
    expect((await get('/databases?q=&verdict=&limit=&cursor=&unmatched=')).totalCount).toBe(4);
    expect((await get('/databases?unmatched=false&owner=Shop&q=orders+pg')).totalCount).toBe(1);
    for (const limit of ['limit=2.0', 'limit=2e0', 'limit=+2', 'limit[]=2'])
      expect((await get(`/databases?${limit}`)).items).toHaveLength(2);
    expect((await get('/entities/Component/Default/Orders')).verdict).toBe('destructive');
  });

  it.each([
    'application/x-www-form-urlencoded',
    'application/json; charset=UTF-8',
    'text/plain',
    'multipart/form-data; boundary=x',
    '',
  ])('may have the content type "%s"', async type => {
    const portal = await startCompany();
    const post = (path: string, text: string) =>
      portal.call('post', path).send(text).set('content-type', type);
    await post('/check?root=', deletion).expect(200);
    const { body } = await post('/plans?root=main&ref=1', deletion).expect(201);
    const ended = await post(`/plans/${body.id}/end`, '{"state":"closed","extra":1}').expect(200);
    expect(ended.body.state).toBe('closed');
  });

  it('may have a body that its route does not read', async () => {
    const portal = await startCompany();
    const response = await portal.call('get', '/plans').type('json').send('{');
    expect(response.status).toBe(200);
  });

  it('may give a reason of several lines, padded past its limit', async () => {
    const portal = await startCompany();
    const { id, fingerprint } = await portal.upload(deletion);
    const { body } = await portal
      .call('post', `/plans/${id}/decisions`, 'pat')
      .send({ decision: 'approve', reason: `a\nb${' '.repeat(3_000)}`, fingerprint })
      .expect(201);
    expect(body.history[0].reason).toBe('a\nb');
  });
});

describe('a request that does not fit', () => {
  it('is told which field is wrong, and never what it held', async () => {
    const portal = await startCompany();
    const cases: [string, string, string | object | undefined, string][] = [
      ['get', '/gate?root=a&ref=&digest=b', undefined, '`ref` is missing or empty.'],
      ['get', `/plans?ref=${SECRET}&ref=b`, undefined, '`ref` must be given once, as text.'],
      ['get', `/plans?ref[${SECRET}]=b`, undefined, '`ref` must be given once, as text.'],
      ['get', `/plans?ref=${SECRET}%00`, undefined, '`ref` holds a control character.'],
      ['get', `/plans?ref=${SECRET.repeat(40)}`, undefined, '`ref` is longer than 255 characters.'],
      ['get', `/databases?limit=${SECRET}`, undefined, '`limit` must be a whole number.'],
      ['get', '/databases?limit=501', undefined, '`limit` must be at most 500.'],
      ['get', '/databases?limit=0', undefined, '`limit` must be at least 1.'],
      ['get', `/databases?order=${SECRET}`, undefined, '`order` must be one of asc, desc.'],
      ['get', '/databases?unmatched=1', undefined, '`unmatched` must be one of true, false.'],
      ['get', `/plans/${SECRET}%zz`, undefined, 'The URL is malformed.'],
      ['post', '/waivers', `{"a": ${SECRET}`, 'The body must be a JSON object of at most 100 kB.'],
      ['post', '/waivers', [SECRET], 'The body must be a JSON object of at most 100 kB.'],
      ['post', '/roots/retire', undefined, '`root` is missing or empty.'],
      ['post', '/roots/retire', { root: 1 }, '`root` must be given once, as text.'],
    ];
    for (const [method, path, body, message] of cases) {
      const response = await portal.call(method as 'get', path, 'pat').send(body);
      expect([path, response.status, response.body.error.message]).toEqual([path, 400, message]);
      expect(JSON.stringify(response.body.error)).not.toContain(SECRET);
    }
  });

  it('changes nothing', async () => {
    const portal = await startCompany();
    const uploaded = await portal.upload(deletion);
    await decide(portal, uploaded, 'pat', 'bless').expect(400);
    expect((await portal.plan(uploaded.id)).history).toHaveLength(1);
  });
});
