import { apiClient, cookieHeader } from '../support/api-client.ts';
import { expect, test } from './support/fixtures.ts';

const json = { 'content-type': 'application/json' };

function post(url: string, headers: Record<string, string>, body?: string | FormData) {
  return fetch(url, { method: 'POST', headers, body });
}

test('tokens reach a browser only as cookies that scripts cannot read', async ({ market }) => {
  const { username, password } = await market.newUser();
  const response = await post(
    `${market.url}/trpc/session.login`,
    json,
    JSON.stringify({ username, password }),
  );

  expect(await response.json()).toEqual({ result: { data: { username } } });
  expect(response.headers.getSetCookie()).toEqual([
    expect.stringMatching(/^tunlo_device.*HttpOnly; SameSite=Lax/),
    expect.stringMatching(/^tunlo_access.*HttpOnly; SameSite=Lax/),
    expect.stringMatching(/^tunlo_refresh.*HttpOnly; SameSite=Lax/),
  ]);
});

test('an access token is renewed unseen, until the sign-in ends', async ({ market }) => {
  const user = await market.newUser();
  const copied = apiClient(market.url, new Map(user.cookies));
  const access = [...user.cookies.keys()].find((name) => name.includes('access')) ?? '';
  user.cookies.set(access, 'out-of-date');

  expect((await user.api.session.current.query()).user?.id).toBe(user.id);
  expect(user.cookies.get(access)).toMatch(/^ey/);

  await user.api.session.logout.mutate();
  expect([...user.cookies.keys()]).toEqual([expect.stringMatching(/^tunlo_device/)]);
  await expect(copied.api.bin.history.query({})).rejects.toMatchObject({ data: { httpStatus: 401 } });
});

test("another site's page, or a form, cannot act for a user", async ({ market }) => {
  const user = await market.newUser();
  const cookie = cookieHeader(user.cookies);
  const logout = `${market.url}/trpc/session.logout`;

  expect((await post(logout, { ...json, cookie, origin: 'https://elsewhere.example' })).status).toBe(403);
  expect((await post(logout, { ...json, cookie, origin: 'null' })).status).toBe(403);
  expect((await post(logout, { cookie }, new FormData())).status).toBe(400);
  expect((await post(logout, { cookie, 'content-type': 'text/plain' }, '{}')).status).toBe(400);
  expect((await fetch(logout, { headers: { cookie } })).status).toBe(405);
  expect((await user.api.session.current.query()).user?.id).toBe(user.id);
});

test('bodies, batches and lists are bounded', async ({ market }) => {
  const user = await market.newUser();
  const headers = { ...json, cookie: cookieHeader(user.cookies) };
  const large = JSON.stringify({ username: 'x'.repeat(140_000) });
  const batchOf = (calls: number) =>
    post(`${market.url}/trpc/${Array(calls).fill('inbox.unreadCount')}?batch=1`, headers, '{}');

  expect((await post(`${market.url}/trpc/session.login`, json, large)).status).toBe(413);
  expect((await post(`${market.url}/trpc/operator.products.previewImport`, headers, large)).status).toBe(403);
  expect((await batchOf(20)).status).toBe(200);
  expect((await batchOf(21)).status).toBe(400);
  await expect(user.api.bin.history.query({ limit: 501 })).rejects.toThrow('The most allowed is 500.');
});

test('a damaged request is told so in words, with no stack', async ({ market }) => {
  const malformed = await post(`${market.url}/trpc/session.login`, json, '{"username":');
  const { error } = await malformed.json();
  expect(malformed.status).toBe(400);
  expect(error.message).toMatch(/^The request could not be read/);
  expect(error.data.stack).toBeUndefined();

  for (const path of ['/assets/missing.js', '/api/missing', '/images/missing']) {
    const missing = await fetch(market.url + path);
    expect([path, missing.status]).toEqual([path, 404]);
  }
  expect((await fetch(`${market.url}/%E0%A4%A`)).status).toBe(400);
});

test('every screen is served with the security headers, and its assets for good', async ({ market }) => {
  const page = await fetch(`${market.url}/dashboard/sell_history`);
  expect(Object.fromEntries(page.headers)).toMatchObject({
    'content-security-policy': expect.stringContaining("default-src 'self'"),
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    'cache-control': 'no-cache',
  });

  const [script] = /\/assets\/[\w-]+\.js/.exec(await page.text()) ?? [];
  const asset = await fetch(market.url + script, { headers: { 'accept-encoding': 'br' } });
  expect(Object.fromEntries(asset.headers)).toMatchObject({
    'content-encoding': 'br',
    'cache-control': expect.stringContaining('immutable'),
  });
});

test('a webhook with the wrong signature is refused', async ({ market }) => {
  const headers = { ...json, 'x-paystack-signature': 'ab'.repeat(64) };
  const response = await post(`${market.url}/webhooks/paystack`, headers, '{"event":"transfer.success"}');
  expect(response.status).toBe(401);
});
