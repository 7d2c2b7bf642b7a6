import { generateKeyPairSync } from 'node:crypto';
import { hash } from '@node-rs/argon2';
import { UserChanged } from '@tunlo/contracts/auth/events';
import { DAY_MS, MINUTE_MS } from '@tunlo/units/time';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Auth, claimsOf, newForm, outcome, PASSWORD, race, startAuth } from './auth.fixtures.ts';
import { authService } from './service.ts';

let auth: Auth;
beforeAll(async () => {
  auth = await startAuth();
});
afterAll(() => auth.world.stop());

describe('registering', () => {
  test('takes what people type, keeps names intact and tells the other services', async () => {
    const names = { firstName: 'Ọláyẹmí', lastName: "Ɗanjuma Sa'idu" };
    const typed = { username: ' Ada ', email: 'Ada@Example.com', phone: '+234 0913 123 4567' };
    const user = await auth.newUser({
      ...names,
      ...typed,
      gender: 'Female',
      state: 'lagos state',
      country: 'NG',
    });

    const clean = { ...names, username: 'ada', email: 'ada@example.com', phone: '+2349131234567' };
    expect(await user.calls.profile()).toEqual({
      ...clean,
      id: user.id,
      joinedAt: user.joinedAt,
      about: '',
      address: '1 Market Road',
      gender: 'female',
      state: 'Lagos',
      country: 'Nigeria',
      language: 'en',
      phoneProved: false,
      staff: null,
    });
    expect(await auth.service.emitted(UserChanged)).toContainEqual({ user: expect.objectContaining(clean) });
    for (const username of [' ada@example.com ', 'ADA']) {
      expect(await auth.stranger.login({ username, password: PASSWORD })).toMatchObject({ username: 'ada' });
    }
  });

  test('takes a password of 200 characters whole, and no role that is sent', async () => {
    const password = 'long '.repeat(40);
    const user = await auth.newUser({ password, ...{ staff: 'operator' } });
    expect(await user.calls.updateProfile({ about: '', ...{ staff: 'operator' } })).toMatchObject({
      staff: null,
    });
    expect(await outcome(user.login(password.slice(0, -1)))).toBe('auth.invalidCredentials');
    expect(await outcome(user.login(password))).toBe('ok');
  });

  test('takes a common password, unless they are refused', async () => {
    expect(await outcome(auth.newUser({ password: 'password123' }))).toBe('ok');
  });

  test('names each field that is wrong or taken', async () => {
    const bad = newForm({ firstName: ' ', password: 'short', phone: '091312345678', username: 'a@b' });
    await expect(auth.stranger.register(bad)).rejects.toMatchObject({
      fields: {
        firstName: [{ code: 'auth.fillAll' }],
        password: [{ code: 'common.tooShort', params: { min: 8 } }],
        phone: [{ code: 'nigeria.phoneInvalid' }],
        username: [{ code: 'auth.usernameCharacters' }],
      },
    });
    const { username, email } = await auth.newUser();
    await expect(
      auth.stranger.register(newForm({ username: username.toUpperCase(), email })),
    ).rejects.toMatchObject({
      fields: { email: [{ code: 'auth.emailTaken' }], username: [{ code: 'auth.usernameTaken' }] },
    });
  });

  test('gives a username to one of several who ask at once', async () => {
    const tally = await race(5, () => auth.stranger.register(newForm({ username: 'wanted' })));
    expect(tally).toEqual({ ok: 1, 'auth.usernameTaken': 4 });
  });

  test('goes on when sent again after a lost reply, for its own sender only', async () => {
    const form = newForm({ commandId: 'first-try' });
    expect(await race(3, () => auth.stranger.register(form))).toEqual({ ok: 3 });
    expect(await auth.stranger.register({ ...form, firstName: 'Mended' })).toMatchObject({
      username: form.username,
      firstName: 'Mended',
    });
    for (const other of [{ commandId: 'another' }, { commandId: undefined }, { password: 'not the same' }]) {
      await expect(auth.stranger.register({ ...form, ...other })).rejects.toMatchObject({
        fields: { username: [{ code: 'auth.usernameTaken' }] },
      });
    }
  });
});

describe('a password with accents', () => {
  const composed = 'caf\u00e9 ol\u00e9 1';
  const decomposed = 'cafe\u0301 ole\u0301 1';
  const mixed = 'caf\u00e9 ole\u0301 1';

  test('signs in however a keyboard spells them, but not without them', async () => {
    const user = await auth.newUser({ password: mixed });
    for (const typed of [composed, decomposed, mixed]) expect(await outcome(user.login(typed))).toBe('ok');
    expect(await outcome(user.login('cafe ole 1'))).toBe('auth.invalidCredentials');
  });

  test.each([
    ['decomposed', decomposed, composed],
    ['mixed', mixed, mixed],
  ])('signs in against a stored hash of its %s spelling', async (_name, stored, typed) => {
    const user = await auth.newUser();
    const passwordHash = await hash(stored);
    await auth.service.db
      .collection('users')
      .updateOne({ username: user.username }, { $set: { passwordHash } });
    expect(await outcome(user.login(typed))).toBe('ok');
  });
});

describe('a sign-in', () => {
  test('takes the password as typed, and stores neither it nor the token', async () => {
    const user = await auth.newUser({ password: ' spaces count ' });
    expect(await outcome(user.login('spaces count'))).toBe('auth.invalidCredentials');
    const { refresh } = await user.login(' spaces count ');

    const stored = await auth.stored();
    expect(stored).toContain('$argon2id$');
    expect(stored).not.toContain('spaces count');
    expect(stored).not.toContain(refresh);
  });

  test('is refreshed for 30 days', async () => {
    const user = await auth.newUser();
    const { access, refresh } = await user.login();
    auth.world.clock.advance(29 * DAY_MS);
    const again = await auth.stranger.refresh({ refresh });
    expect(claimsOf(again.access)).toMatchObject({ sub: user.id, sid: claimsOf(access).sid });
    auth.world.clock.advance(DAY_MS);
    expect(await outcome(auth.stranger.refresh({ refresh }))).toBe('auth.signInEnded');
  });

  test('ends alone at logout, and is told as ended while its access token could live', async () => {
    const user = await auth.newUser();
    const [phone, laptop] = [await user.login(), await user.login()];
    const { asOf } = await auth.stranger.revocations({ since: null });
    await auth.stranger.logout(phone);
    await auth.stranger.logout(phone);

    const ended = async (since: string | null) => (await auth.stranger.revocations({ since })).signInIds;
    expect(await ended(asOf)).toEqual([claimsOf(phone.access).sid]);
    expect(await outcome(auth.stranger.refresh(phone))).toBe('auth.signInEnded');
    expect(await outcome(auth.stranger.refresh(laptop))).toBe('ok');
    auth.world.clock.advance(14 * MINUTE_MS);
    expect(await ended(null)).toHaveLength(1);
    expect(await ended(auth.world.clock.now())).toEqual([]);
    auth.world.clock.advance(2 * MINUTE_MS);
    expect(await ended(asOf)).toEqual([]);
  });

  test('is listed with its device, and is ended by its owner alone, with the password', async () => {
    const [user, other] = [await auth.newUser(), await auth.newUser()];
    const userAgent =
      'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0.0.0 Mobile Safari/537.36';
    const phone = await auth.stranger.login({ username: user.username, password: PASSWORD, userAgent });
    const [laptop, here] = [await user.login(), await user.login()];
    const calls = auth.service.as({ ...user.caller, signInId: claimsOf(here.access).sid });
    const signInId = claimsOf(phone.access).sid;

    await other.calls.endSignIns({ password: PASSWORD, signInId });
    expect(await outcome(calls.endSignIns({ password: 'wrong', signInId }))).toBe('auth.wrongPassword');
    expect((await calls.security()).signIns).toMatchObject([
      { current: true },
      { current: false, device: '' },
      { current: false, device: 'Chrome, Android', id: signInId },
    ]);

    await calls.endSignIns({ password: PASSWORD, signInId });
    expect(await outcome(auth.stranger.refresh(phone))).toBe('auth.signInEnded');
    expect(await outcome(auth.stranger.refresh(laptop))).toBe('ok');
    await calls.endSignIns({ password: PASSWORD });
    expect(await outcome(auth.stranger.refresh(laptop))).toBe('auth.signInEnded');
    expect((await calls.security()).signIns).toMatchObject([{ current: true }]);
  });

  test('of staff lasts as long as any other, unless an idle time is set', async () => {
    const user = await auth.newUser();
    await auth.system.appointStaff({ userId: user.id, staff: 'clerk' });
    const tokens = await user.login();
    auth.world.clock.advance(29 * DAY_MS);
    await auth.service.runJob('end-idle-sign-ins');
    expect(claimsOf((await auth.stranger.refresh(tokens)).access).staff).toBe('clerk');
  });

  test('ends with all the others when the password changes', async () => {
    const user = await auth.newUser();
    const before = await user.login();
    const change = (oldPassword: string) =>
      user.calls.changePassword({ oldPassword, newPassword: 'a new one!' });
    expect(await outcome(change('not it'))).toBe('auth.wrongPassword');
    expect(await outcome(auth.stranger.refresh(before))).toBe('ok');

    await change(PASSWORD);
    expect(await outcome(auth.stranger.refresh(before))).toBe('auth.signInEnded');
    expect(await outcome(user.login())).toBe('auth.invalidCredentials');
    expect(await outcome(user.login('a new one!'))).toBe('ok');
  });
});

describe('throttles', () => {
  test('allow ten wrong passwords in 15 minutes, over two replicas and any of the names', async () => {
    const user = await auth.newUser();
    const replica = await auth.world.start(authService);
    const tally = await race(24, (index) =>
      (index % 2 ? replica : auth.service)
        .as(null)
        .login({ username: index % 3 ? user.username : user.email, password: 'wrong' }),
    );
    await replica.stop();

    expect(tally).toEqual({ 'auth.invalidCredentials': 10, 'auth.tooManyTries': 14 });
    await expect(user.login()).rejects.toMatchObject({
      kind: 'tooMany',
      reason: { params: { minutes: 15 } },
    });
    auth.world.clock.advance(15 * MINUTE_MS);
    expect(await outcome(user.login())).toBe('ok');
  });

  test("never let a stranger's guesses lock the owner out of a device that they have used", async () => {
    const user = await auth.newUser();
    const from = (address: string, details: object, password = PASSWORD) =>
      auth.service.as(null, address).login({ username: user.username, password, ...details });
    const [browser, program] = [{ device: 'kept in a cookie' }, { userAgent: 'till/1.0' }];
    await from('192.0.2.1', browser);
    await from('192.0.2.2', program);
    const other = await auth.newUser();
    await auth.stranger.login({ username: other.username, password: PASSWORD, device: "the stranger's own" });

    await race(10, (index) => from(`198.51.100.${index}`, { device: `made up ${index}` }, 'wrong'));
    expect(await outcome(from('198.51.100.1', { device: "the stranger's own" }))).toBe('auth.tooManyTries');
    expect(await outcome(from('192.0.2.2', { userAgent: 'other/1.0' }))).toBe('auth.tooManyTries');
    expect(await outcome(from('192.0.2.9', browser))).toBe('ok');
    expect(await outcome(from('192.0.2.2', program))).toBe('ok');
    expect(await outcome(user.calls.endSignIns({ password: PASSWORD }))).toBe('ok');

    // One who shares the owner's address and browser gets ten more tries, and still cannot touch the cookie's.
    expect(await race(11, () => from('192.0.2.1', {}, 'wrong'))).toEqual({
      'auth.invalidCredentials': 10,
      'auth.tooManyTries': 1,
    });
    expect(await outcome(from('192.0.2.1', browser))).toBe('ok');
  });

  test('keep an intruder who knew the old password from locking out a device that has used the new one', async () => {
    const { username, calls } = await auth.newUser();
    const newPassword = 'a new password';
    const from = (device: string, password: string) => auth.stranger.login({ username, password, device });
    for (const device of ['phone', 'intruder']) await from(device, PASSWORD);
    await calls.changePassword({ oldPassword: PASSWORD, newPassword });
    await race(10, (index) => from(`made up ${index}`, 'wrong'));
    expect(await outcome(from('phone', newPassword))).toBe('ok');

    expect(await race(11, () => from('intruder', 'wrong'))).toEqual({
      'auth.invalidCredentials': 10,
      'auth.tooManyTries': 1,
    });
    expect(await outcome(from('phone', newPassword))).toBe('ok');
  });

  test('hold someone who is signed in to ten wrong passwords too', async () => {
    const { calls } = await auth.newUser();
    expect(await race(11, () => calls.endSignIns({ password: 'wrong' }))).toEqual({
      'auth.wrongPassword': 10,
      'auth.tooManyTries': 1,
    });
  });

  test('treat an unknown name like an account', async () => {
    const tally = await race(11, () => auth.stranger.login({ username: 'nobody', password: 'wrong' }));
    expect(tally).toEqual({ 'auth.invalidCredentials': 10, 'auth.tooManyTries': 1 });
  });

  test('never count right passwords', async () => {
    const user = await auth.newUser();
    expect(await race(15, () => user.login())).toEqual({ ok: 15 });
  });

  test('count by address only where a limit is set', async () => {
    const user = await auth.newUser();
    const limited = await auth.world.start(authService, { ADDRESS_LIMIT_PER_HOUR: '2' });
    const guess = (index: number) => ({ username: `guess${index}`, password: 'wrong' });
    const right = { username: user.username, password: PASSWORD };

    expect(await race(3, () => limited.as(null, '192.0.2.1').login({ ...right, device: 'known' }))).toEqual({
      ok: 3,
    });
    expect(await race(3, (index) => limited.as(null, '192.0.2.1').login(guess(index)))).toEqual({
      'auth.invalidCredentials': 2,
      'auth.tooManyTries': 1,
    });
    expect(await outcome(limited.as(null, '192.0.2.1').login(right))).toBe('auth.tooManyTries');
    expect(await outcome(limited.as(null, '192.0.2.1').login({ ...right, device: 'known' }))).toBe('ok');
    expect(await outcome(limited.as(null, '192.0.2.2').login(right))).toBe('ok');
    expect(await outcome(auth.service.as(null, '192.0.2.1').login(right))).toBe('ok');
    await limited.stop();
  });
});

test('a signing key that the others could not verify stops the start', async () => {
  const JWT_PRIVATE_KEY = generateKeyPairSync('ed25519')
    .privateKey.export({ type: 'pkcs8', format: 'pem' })
    .toString();
  await expect(auth.world.start(authService, { JWT_PRIVATE_KEY })).rejects.toThrow(
    /JWT_PRIVATE_KEY is wrong/,
  );
  await expect(auth.world.start(authService, { JWT_PRIVATE_KEY: 'x' })).rejects.toThrow(
    /JWT_PRIVATE_KEY is wrong/,
  );
});
