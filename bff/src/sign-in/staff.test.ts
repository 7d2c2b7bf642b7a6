import { join } from 'node:path';
import { authService } from '@tunlo/auth/service';
import { PasswordResetIssued, PhoneCodeIssued } from '@tunlo/contracts/auth/events';
import { IDLE_HEADER } from '@tunlo/contracts/idle-header';
import { serviceNames } from '@tunlo/contracts/services';
import { systemCaller } from '@tunlo/service-kit/tokens';
import { closedAddress } from '@tunlo/testing/closed-address';
import { startWorld } from '@tunlo/testing/world';
import { MINUTE_MS } from '@tunlo/units/time';
import { TOTP } from 'otpauth';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startBff } from '../bff.ts';
import { resources } from '../rest/resources/resources.ts';
import { appRouter } from '../trpc/router.ts';

const password = 'correct horse';

/** The BFF and auth as a deployment sets them, behind HTTPS. The other services are down. */
async function start() {
  const world = await startWorld();
  const auth = await world.start(authService, { STAFF_SECOND_FACTOR: 'required', STAFF_IDLE_MINUTES: '30' });
  const down = `http://${await closedAddress()}`;
  const bff = await startBff({
    ...world.environment,
    ...Object.fromEntries(serviceNames.map((name) => [`${name.toUpperCase()}_URLS`, down])),
    AUTH_URLS: auth.url,
    PUBLIC_URL: 'https://tunlo.example',
    WEB_ROOT: join(import.meta.dirname, '../../../web'),
  });
  return { world, auth, bff };
}

let stack: Awaited<ReturnType<typeof start>>;
beforeAll(async () => {
  stack = await start();
});
afterAll(async () => {
  await stack.bff.stop();
  await stack.world.stop();
});

async function call(request: string, body?: object, headers: Record<string, string> = {}) {
  const [method, path] = request.split(' ');
  const response = await fetch(stack.bff.url + path, {
    method,
    body: body && JSON.stringify(body),
    headers: { ...(method !== 'GET' && { 'content-type': 'application/json' }), ...headers },
  });
  const text = await response.text();
  const isJson = response.headers.get('content-type')?.includes('json');
  return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : null };
}

const bearer = ({ access }: { access: string }) => ({ authorization: `Bearer ${access}` });

let count = 0;

async function newUser(staff: 'operator' | null) {
  const username = `user${++count}`;
  const names = { firstName: 'Ada', lastName: 'Obi', gender: 'female', address: '1 Road', state: 'Lagos' };
  const form = { ...names, username, password, email: `${username}@example.com`, phone: '08031234567' };
  const { id } = await stack.auth.as(null).register(form);
  await stack.auth.as(systemCaller).appointStaff({ userId: id, staff });
  const login = (more: object = {}, headers = {}) =>
    call('POST /api/login', { username, password, ...more }, headers);
  const { body: tokens, headers } = await login();
  return { username, login, tokens, as: bearer(tokens), cookies: headers.getSetCookie() };
}

async function enrol({ as }: { as: Record<string, string> }) {
  const { secret } = (await call('POST /api/second-factor', { password }, as)).body;
  const code = (steps: number) =>
    new TOTP({ secret }).generate({ timestamp: Date.parse(stack.world.clock.now()) + steps * 30_000 });
  const { body } = await call('POST /api/second-factor/confirm', { code: code(0) }, as);
  return { code, recoveryCodes: body.recovery_codes };
}

test('staff without a second factor can only set one up, by REST, tRPC, reports or live updates', async () => {
  const operator = await newUser('operator');
  const { as } = operator;
  const restCalls = Object.values(resources)
    .flat()
    .filter(({ access, paths }) => access !== 'public' && !paths[0]?.startsWith('/second-factor'))
    .flatMap(({ method, paths }) => paths.map((path) => `${method} /api${path.replace(/\{\w+\}/g, 'x')}`));
  const reports = ['sales', 'ledger', 'statement', 'price-list'].map((name) => `GET /reports/${name}.csv`);
  for (const request of [...restCalls, ...reports])
    expect([request, (await call(request, undefined, as)).status]).toEqual([request, 403]);

  const admitted = [];
  for (const path of Object.keys(appRouter._def.procedures).filter((each) => each !== 'live.changes')) {
    const [{ status }, stranger] = [
      await call(`POST /trpc/${path}`, {}, as),
      await call(`POST /trpc/${path}`, {}),
    ];
    if (stranger.status === 401 && status !== 403) admitted.push(path);
  }
  expect(admitted).toEqual(['account.startSecondFactor', 'account.confirmSecondFactor']);
  expect((await call('GET /trpc/live.changes', undefined, as)).text).toContain('common.secondFactorRequired');
  const session = await call('GET /trpc/session.current', undefined, as);
  expect(session.body.result.data.user).toMatchObject({ username: operator.username, enrolling: true });

  const elsewhere = bearer((await operator.login()).body);
  await enrol(operator);
  expect((await call('POST /trpc/operator.people.find', {}, as)).status).toBe(200);
  expect((await call('POST /trpc/operator.people.find', {}, elsewhere)).status).toBe(401);
});

test('a login whose code is missing, wrong or used is 401 with second_factor, and a wrong password is not', async () => {
  const operator = await newUser('operator');
  const { code, recoveryCodes } = await enrol(operator);
  const refused = { status: 401, body: { error: expect.any(String), second_factor: true } };
  for (const given of [undefined, '', 'abc', code(5)])
    expect(await operator.login({ code: given })).toMatchObject(refused);
  expect((await operator.login({ password: 'wrong' })).body).toEqual({ error: 'Invalid credentials!' });
  for (const given of [Number(code(1)), recoveryCodes[0]]) {
    expect((await operator.login({ code: given })).status).toBe(200);
    expect(await operator.login({ code: given })).toMatchObject(refused);
  }
});

test("a stranger's guesses lock out no program that has logged in, whichever way it is known", async () => {
  const { login, cookies } = await newUser(null);
  expect(cookies).toEqual([expect.stringMatching(/^__Host-tunlo_device=.*HttpOnly; Secure; SameSite=Lax/)]);
  await login({ device: 'its own secret' });
  const stranger = { 'user-agent': 'guesser/1.0' };
  for (let tries = 0; tries < 10; tries++) await login({ password: 'wrong' }, stranger);

  expect((await login({}, stranger)).status).toBe(429);
  expect((await login()).status).toBe(200);
  expect((await login({}, { 'x-forwarded-for': '192.0.2.7' })).status, 'with no proxy, it is ignored').toBe(
    200,
  );
  expect((await login({ device: 'its own secret' }, { 'user-agent': 'till/2.0' })).status).toBe(200);
  expect((await login({}, { 'user-agent': 'till/3.0', cookie: cookies[0]?.split(';')[0] })).status).toBe(200);
});

test("a program's calls keep staff signed in, and a page's own refreshes and live updates do not", async () => {
  const operator = await newUser('operator');
  const { recoveryCodes } = await enrol(operator);
  const logIn = async () => (await operator.login({ code: recoveryCodes.pop() })).body;
  const [program, page] = [await logIn(), await logIn()];
  const signIns = stack.auth.db.model('signIns');
  const activeSince = (at: string) => signIns.countDocuments({ activeAt: { $gte: at } });

  stack.world.clock.advance(20 * MINUTE_MS);
  const later = stack.world.clock.now();
  const live = await fetch(`${stack.bff.url}/trpc/live.changes`, { headers: bearer(page) });
  await call('GET /trpc/account.profile', undefined, { ...bearer(page), [IDLE_HEADER]: String(20 * 60) });
  await call('POST /api/token/refresh', page, bearer(page));
  await call('GET /api/sign-ins', undefined, bearer(program));
  await expect.poll(() => activeSince(later)).toBe(1);

  stack.world.clock.advance(11 * MINUTE_MS);
  await stack.auth.runJob('end-idle-sign-ins');
  expect(await live.text()).toContain('profile');
  expect((await call('GET /api/sign-ins', undefined, bearer(page))).status).toBe(401);
  expect((await call('GET /api/sign-ins', undefined, bearer(program))).body).toMatchObject([
    { current: true },
  ]);
});

test('a new password that undid the proof of a phone says so', async () => {
  const { as, login, username } = await newUser(null);
  async function provePhone(phone: string, headers: Record<string, string>): Promise<void> {
    await call('POST /trpc/account.sendPhoneCode', { phone }, headers);
    const code = stack.world.sealer.open(
      (await stack.auth.emitted(PhoneCodeIssued)).at(-1)?.sealedCode ?? '',
    );
    await call('POST /trpc/account.provePhone', { phone, code }, headers);
  }
  const change = async (headers: Record<string, string>) =>
    (
      await call(
        'POST /api/change_password',
        { old_password: password, password, new_password: password },
        headers,
      )
    ).body;
  const told = expect.stringMatching(/successfully! Your new phone number is no longer confirmed/);

  await provePhone('08039990001', as);
  expect(await change(as)).toEqual({ success: told, phone_unproved: true });
  expect(await change(bearer((await login()).body))).toEqual({
    success: 'Password changed successfully!',
    phone_unproved: false,
  });

  await provePhone('08039990002', bearer((await login()).body));
  await call('POST /api/password-reset/', { email: `${username}@example.com` });
  const path = stack.world.sealer.open(
    (await stack.auth.emitted(PasswordResetIssued)).at(-1)?.sealedPath ?? '',
  );
  const [, uidb64, token] = /uidb64=(.+)&token=(.+)/.exec(path) ?? [];
  const reset = await call(`POST /api/password-reset-confirm/${uidb64}/${token}/`, {
    new_password: password,
  });
  expect(reset.body).toEqual({ message: told, phone_unproved: true });
});

test("a browser's login ends the sign-in whose cookies it replaces", async () => {
  const { username } = await newUser(null);
  const first = await call('POST /trpc/session.login', { username, password });
  const cookie = first.headers
    .getSetCookie()
    .map((each) => each.split(';')[0])
    .join('; ');
  expect((await call('GET /trpc/account.profile', undefined, { cookie })).status).toBe(200);
  await call('POST /trpc/session.login', { username, password }, { cookie });
  expect((await call('GET /trpc/account.profile', undefined, { cookie })).status).toBe(401);
});

test('an unsigned token is refused, and so is a refresh token in the place of an access token', async () => {
  const { tokens } = await newUser(null);
  const header = Buffer.from('{"alg":"none","typ":"JWT"}').toString('base64url');
  for (const access of [`${header}.${tokens.access.split('.')[1]}.`, tokens.refresh])
    expect((await call('GET /api/sign-ins', undefined, bearer({ access }))).status).toBe(401);
});

test('behind HTTPS, replies carry the security headers', async () => {
  for (const path of ['/login', '/api/products', '/trpc/session.current']) {
    expect(Object.fromEntries((await call(`GET ${path}`)).headers), path).toMatchObject({
      'strict-transport-security': 'max-age=31536000; includeSubDomains',
      'content-security-policy': expect.stringMatching(
        /default-src 'self'.*object-src 'none';base-uri 'none'.*frame-ancestors 'none'/,
      ),
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
      'content-type': expect.stringContaining(path === '/trpc/session.current' ? 'json' : 'charset=utf-8'),
    });
  }
});
