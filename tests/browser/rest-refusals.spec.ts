import { cookieHeader } from '../support/api-client.ts';
import { restClient, tokenOf } from '../support/rest-client.ts';
import { expect, test } from './support/fixtures.ts';

test('every call that is not open refuses a stranger, and takes no cookie for a token', async ({
  market,
}) => {
  const rest = await restClient(market.url);
  const closed = rest.operations.filter(({ open }) => !open);
  expect(rest.operations.length - closed.length).toBe(11);
  for (const { name } of closed) {
    const request = name.replace(/\{\w+\}/g, 'x');
    const statuses = [
      (await rest.call(request)).status,
      (await rest.call(request, { token: 'forged' })).status,
    ];
    expect([name, statuses]).toEqual([name, [401, 401]]);
  }
  const cookie = cookieHeader((await market.newUser()).cookies);
  expect((await fetch(`${market.url}/api/item`, { headers: { cookie } })).status).toBe(401);
});

test("every call on someone's data refuses another seller and another agent", async ({ market }) => {
  const rest = await restClient(market.url);
  const [seller, agent, otherSeller, otherAgent] = await Promise.all([
    market.newSeller(),
    market.newAgent(),
    market.newSeller(),
    market.newAgent(),
  ]);
  const sold = await market.sale(seller, agent);
  const bin = await market.sale(seller, agent, { until: 'validated' });
  const productId = (await market.product('PET')).id;
  const [account] = await seller.api.payment.accounts.query();
  const ids = {
    userId: seller.id,
    agentId: agent.id,
    binId: bin.id,
    productId,
    username: seller.username,
    id: account?.id,
    approvalId: sold.id,
    dispatchId: sold.id,
  };
  const body = {
    ...{
      product: productId,
      quantity: 1,
      sold: true,
      validated_bin_id: sold.id,
      kind: 'other',
      status: 'cancelled',
      text: 'Mine now',
      delivered: true,
      username: seller.username,
    },
    ...{
      account_name: 'Thief',
      account_number: '0123456785',
      bank_name: 'GTBank',
      user: seller.id,
      workingHours: {},
    },
  };
  // These name nothing of another's: they read the directory, or act on the caller alone.
  const ownOrPublic = [
    'GET /item',
    'GET /agents',
    'GET /disputes',
    'GET /collections',
    'GET /agent/{id}',
    'GET /agent-profile',
    'POST /send-confirmation-code',
    'PUT /update-agent',
    'POST /walk-ins',
    ...['POST /second-factor', 'POST /second-factor/confirm', 'GET /sign-ins', 'POST /sign-ins/end'],
    'GET /bin/agent/{agentId}',
  ];

  for (const intruder of [otherSeller, otherAgent]) {
    const token = tokenOf(intruder);
    for (const { name } of rest.operations.filter(({ name, open }) => !open && !ownOrPublic.includes(name))) {
      const request = name
        .replace(/\/(walk-ins|bins)\/\{id\}/, '/$1/{binId}')
        .replace(/\{(\w+)\}/g, (_, key: keyof typeof ids) => String(ids[key]));
      const { status } = await rest.call(request, { token, body: name.startsWith('GET') ? undefined : body });
      expect([name, status]).toEqual([name, 403]);
    }
    expect((await rest.call(`GET /bin/agent/${agent.id}`, { token })).body).toEqual([]);
    // Their own id in the path does not make the thing theirs.
    expect((await rest.call(`DELETE /${intruder.id}/bank_account/${account?.id}/`, { token })).status).toBe(
      404,
    );
    expect(
      (await rest.call(`DELETE /bin/agent/${intruder.id}/validation/${bin.id}/`, { token })).status,
    ).toBe(403);
    expect(
      (await rest.call(`PUT /history/agents/${intruder.id}/validation_history`, { token, body })).status,
    ).toBe(403);
  }

  expect(
    (await rest.call(`PUT /cart/${bin.id}`, { token: tokenOf(agent), body: { sold: true } })).status,
  ).toBe(403);
  expect(
    (await rest.call(`PUT /cart/${bin.id}`, { token: tokenOf(seller), body: { validated: true } })).status,
  ).toBe(403);
  expect(await seller.api.bin.mine.query()).toMatchObject({ status: 'validated', revision: bin.revision });
});

test('bad input gets its own 4xx, names the field that was sent, and changes nothing', async ({ market }) => {
  const rest = await restClient(market.url);
  const seller = await market.newSeller();
  const product = (await market.product('PET')).id;
  const [add, accounts] = [`POST /cart/${seller.id}/add/`, `POST /${seller.id}/bank_account`];
  const error = { error: expect.any(String) };
  const about = (field: string, words: string) => ({ [field]: [expect.stringContaining(words)] });

  const cases: [string, unknown, number, object][] = [
    [add, '{"product":', 400, error],
    [add, '[1]', 400, error],
    [add, { product, note: 'x'.repeat(140_000) }, 413, error],
    [add, {}, 400, about('product', 'required')],
    [add, { product: { $ne: null } }, 400, about('product', 'string')],
    [add, new URLSearchParams('product[$ne]=x'), 400, about('product', 'string')],
    [add, { product, quantity: true }, 400, about('quantity', 'number of kg')],
    [add, { product, quantity: '1e3' }, 400, about('quantity', 'number of kg')],
    [add, { product, quantity: '1,250' }, 400, about('quantity', '1250 kg or 1.25 kg')],
    [add, { product, quantity: 0 }, 400, about('quantity', 'more than 0')],
    [add, { product, quantity: 50_001 }, 400, about('quantity', '50,000 kg')],
    [`PUT /cart/${seller.id}/item/${product}`, { quantity: 1 }, 404, error],
    ['PUT /cart/unknown', { sold: true }, 404, error],
    ['GET /products/unknown', undefined, 404, error],
    ['GET /agent/unknown', undefined, 404, error],
    ['GET /products?limit=501', undefined, 400, about('limit', '500')],
    ['GET /products?category=toys', undefined, 400, about('category', 'Raw Material')],
    ['GET /agents?state=Atlantis', undefined, 400, { state: [expect.any(String)] }],
    [
      accounts,
      { account_name: 'Ada', bank_name: 'GTBank' },
      400,
      about('account_number', 'All fields are required.'),
    ],
    [
      accounts,
      { account_name: 'Ada', bank_name: 'GTBank', account_number: '123' },
      400,
      about('account_number', 'exactly 10 digits'),
    ],
    ['POST /login', { username: { $gt: '' }, password: 'x' }, 400, about('username', 'string')],
    ['POST /login', { username: seller.username, password: 'wrong' }, 401, { error: 'Invalid credentials!' }],
    [
      'POST /change_password',
      { old_password: 'a', password: 'one password', new_password: 'another' },
      400,
      about('new_password', 'does not match'),
    ],
  ];
  for (const [request, body, status, expected] of cases) {
    const reply = await rest.call(request, { token: tokenOf(seller), body });
    expect([request, reply.status, reply.body]).toEqual([request, status, expected]);
  }
  expect((await seller.api.bin.mine.query()).lines).toEqual([]);
});

test('a taken username and e-mail are field errors', async ({ market }) => {
  const rest = await restClient(market.url);
  const { username, email } = await market.newUser();
  const form = new FormData();
  const details = {
    password: 'a good password',
    first_name: 'A',
    last_name: 'B',
    gender: 'male',
    address: 'C',
    state: 'FCT',
  };
  for (const [name, value] of Object.entries({
    ...details,
    username: username.toUpperCase(),
    email,
    phone_number: '0913 123 4567',
  })) {
    form.set(name, value);
  }
  const { status, body } = await rest.call('POST /register', { body: form });
  expect([status, Object.keys(body).sort()]).toEqual([400, ['email', 'username']]);
});

test('no other site is allowed until one is set', async ({ market }) => {
  const response = await fetch(`${market.url}/api/products`, {
    headers: { origin: 'https://elsewhere.example' },
  });
  expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([200, null]);
});
