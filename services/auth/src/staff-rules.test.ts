import { SignInChanged } from '@tunlo/contracts/auth/events';
import { officeRoles } from '@tunlo/contracts/caller';
import { newCaller } from '@tunlo/testing/world';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '@tunlo/units/time';
import { TOTP, URI } from 'otpauth';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Auth, claimsOf, newForm, outcome, PASSWORD, race, startAuth } from './auth.fixtures.ts';

const STEP_MS = 30 * SECOND_MS;
const newPassword = 'a new password';

let auth: Auth;
beforeAll(async () => {
  auth = await startAuth({
    STAFF_SECOND_FACTOR: 'required',
    STAFF_IDLE_MINUTES: '30',
    REFUSE_COMMON_PASSWORDS: 'true',
  });
});
afterAll(() => auth.world.stop());

/** Moves the clock to the start of a step, so that none ends in the middle of a test. */
function advanceSteps(steps: number): void {
  const { clock } = auth.world;
  clock.advance(steps * STEP_MS - (Date.parse(clock.now()) % STEP_MS));
}

function codeOf(secret: string, steps = 0): string {
  return new TOTP({ secret }).generate({ timestamp: Date.parse(auth.world.clock.now()) + steps * STEP_MS });
}

function callsWith({ access }: { access: string }) {
  const { sub: userId, sid: signInId, staff = null, office, enrolling } = claimsOf(access);
  return auth.service.as({ userId, signInId, staff, office, enrolling });
}

async function newOperator() {
  const user = await auth.newUser();
  await auth.system.appointStaff({ userId: user.id, staff: 'operator' });
  const tokens = await user.login();
  return { ...user, tokens, calls: callsWith(tokens) };
}

async function enrolled() {
  const user = await newOperator();
  advanceSteps(1);
  const { secret } = await user.calls.startSecondFactor({ password: PASSWORD });
  const { recoveryCodes } = await user.calls.confirmSecondFactor({ code: codeOf(secret) });
  const login = (code?: string, password = PASSWORD) =>
    auth.stranger.login({ username: user.username, password, code });
  return { ...user, secret, recoveryCodes, login, calls: callsWith(await user.calls.currentAccess()) };
}

test.each(officeRoles)('%s needs a second factor, and is signed out when idle', async (office) => {
  const user = await auth.newUser();
  await auth.system.appointStaff({ userId: user.id, staff: office });
  const tokens = await user.login();
  expect(claimsOf(tokens.access)).toMatchObject({ enrolling: true });
  expect(claimsOf(tokens.access)).not.toHaveProperty('office');
  advanceSteps(1);
  const { secret } = await callsWith(tokens).startSecondFactor({ password: PASSWORD });
  await callsWith(tokens).confirmSecondFactor({ code: codeOf(secret) });
  const renewed = await auth.stranger.refresh(tokens);
  expect(claimsOf(renewed.access)).toMatchObject({ office });
  expect(claimsOf(renewed.access)).not.toHaveProperty('staff');

  auth.world.clock.advance(20 * MINUTE_MS);
  await callsWith(renewed).noteActivity({ idleMs: 0 });
  auth.world.clock.advance(20 * MINUTE_MS);
  expect(await outcome(auth.stranger.refresh(tokens))).toBe('ok');
  auth.world.clock.advance(11 * MINUTE_MS);
  expect(await outcome(auth.stranger.refresh(tokens))).toBe('auth.signInEnded');
});

describe('setting up a second factor', () => {
  test('is all that staff without one can do, and gives that sign-in alone their role', async () => {
    const { calls, tokens, login, username } = await newOperator();
    const elsewhere = await login();
    expect(claimsOf(tokens.access)).not.toHaveProperty('staff');
    expect(claimsOf((await auth.stranger.refresh(tokens)).access)).toMatchObject({ enrolling: true });
    for (const call of [() => calls.findUsers({}), () => calls.updateProfile({ about: 'x' })])
      expect(await outcome(call())).toBe('common.secondFactorRequired');

    expect(await outcome(calls.confirmSecondFactor({ code: '123456' }))).toBe('auth.secondFactorNotStarted');
    expect(await outcome(calls.startSecondFactor({ password: 'wrong' }))).toBe('auth.wrongPassword');
    const { secret, uri } = await calls.startSecondFactor({ password: PASSWORD });
    const kind = { issuer: 'Tunlo', label: username, algorithm: 'SHA1', digits: 6, period: 30 };
    expect(URI.parse(uri)).toMatchObject({ ...kind, secret: { base32: secret } });
    expect(await outcome(calls.confirmSecondFactor({ code: codeOf(secret, 5) }))).toBe('auth.appCodeWrong');
    await calls.confirmSecondFactor({ code: codeOf(secret) });

    for (const { access } of [await calls.currentAccess(), await auth.stranger.refresh(tokens)])
      expect(claimsOf(access)).toMatchObject({ staff: 'operator' });
    expect(await outcome(auth.stranger.refresh(elsewhere))).toBe('auth.signInEnded');
    expect(await outcome(callsWith(elsewhere).currentAccess())).toBe('auth.signInEnded');
  });

  test('is not asked of a seller', async () => {
    expect(claimsOf((await (await auth.newUser()).login()).access)).not.toHaveProperty('enrolling');
  });

  test('stores and shows neither its secret nor a recovery code', async () => {
    const { secret, recoveryCodes, calls } = await enrolled();
    const everything = (await auth.stored()) + JSON.stringify(await calls.myData());
    expect(new Set(recoveryCodes).size).toBe(10);
    for (const each of [secret, ...recoveryCodes, ...recoveryCodes.map((code) => code.replaceAll('-', ''))])
      expect(everything).not.toContain(each);
    expect(JSON.stringify(await calls.profile())).not.toMatch(/secondFactor/i);
  });

  test('again leaves the old one in force until the new one is confirmed', async () => {
    const { calls, login, secret: old, recoveryCodes } = await enrolled();
    const { secret } = await calls.startSecondFactor({ password: PASSWORD });
    expect(await outcome(login(codeOf(secret)))).toBe('auth.secondFactorWrong');
    expect(await outcome(login(codeOf(old, 1)))).toBe('ok');
    await calls.confirmSecondFactor({ code: codeOf(secret) });
    for (const code of [codeOf(old, -1), recoveryCodes[0]])
      expect(await outcome(login(code))).toBe('auth.secondFactorWrong');
  });
});

describe('logging in with a second factor', () => {
  test('needs the password and a code from one step either way, which works once', async () => {
    const { login, secret } = await enrolled();
    expect(await outcome(login())).toBe('auth.secondFactorNeeded');
    expect(await outcome(login(codeOf(secret, 1), 'wrong'))).toBe('auth.invalidCredentials');
    for (const steps of [-2, 0, 2])
      expect(await outcome(login(codeOf(secret, steps)))).toBe('auth.secondFactorWrong');
    expect(await race(3, () => login(codeOf(secret, 1)))).toEqual({ ok: 1, 'auth.secondFactorWrong': 2 });
    const { access } = await login(codeOf(secret, -1).replace(/.../, '$& '));
    expect(claimsOf(access)).toMatchObject({ staff: 'operator' });
  });

  test('takes each recovery code once, however it is copied', async () => {
    const { login, calls, recoveryCodes } = await enrolled();
    const [first = '', second = ''] = recoveryCodes;
    expect(await race(2, () => login(first))).toEqual({ ok: 1, 'auth.secondFactorWrong': 1 });
    expect(await outcome(login(second.replaceAll('-', ' ').replaceAll('O', '0').toLowerCase()))).toBe('ok');
    expect(await calls.security()).toMatchObject({ secondFactor: { recoveryCodesLeft: 8 } });
  });

  test('allows 10 wrong codes in 15 minutes and 30 in a day, and a new password gives no more', async () => {
    const { login, secret, email, id } = await enrolled();
    for (let round = 0; round < 3; round++) {
      expect(await race(11, () => login('wrong'))).toEqual({
        'auth.secondFactorWrong': 10,
        'auth.tooManyTries': 1,
      });
      auth.world.clock.advance(15 * MINUTE_MS);
    }
    await auth.stranger.sendResetLink({ email });
    await auth.stranger.resetPasswordByLink({ ...(await auth.lastLink(id)), newPassword });
    expect(await outcome(login(codeOf(secret), newPassword))).toBe('auth.tooManyTries');
    auth.world.clock.advance(DAY_MS);
    expect(await outcome(login(codeOf(secret), newPassword))).toBe('ok');
  });

  test('is not bypassed by a reset, by e-mail or by SMS', async () => {
    const user = await enrolled();
    const { email, phone, id, login } = user;
    await auth.prove(user);
    await auth.stranger.sendResetLink({ email });
    await auth.stranger.resetPasswordByLink({ ...(await auth.lastLink(id)), newPassword });
    expect(await outcome(login(undefined, newPassword))).toBe('auth.secondFactorNeeded');
    await auth.stranger.sendResetCode({ phone });
    await auth.stranger.resetPasswordByCode({ phone, code: await auth.lastCode(id), newPassword: PASSWORD });
    expect(await outcome(login())).toBe('auth.secondFactorNeeded');
  });
});

test('a second factor is reset by the command alone, which ends sign-ins, warns its owner and is audited', async () => {
  const { id: userId, tokens, login } = await enrolled();
  const byOperator = auth.service.as(newCaller('operator')).resetSecondFactor({ userId });
  expect(await outcome(byOperator)).toBe('common.forbidden');

  expect(await auth.system.resetSecondFactor({ userId })).toEqual({ hadOne: true });
  expect(await outcome(auth.stranger.refresh(tokens))).toBe('auth.signInEnded');
  expect(claimsOf((await login()).access)).toMatchObject({ enrolling: true });
  const warnings = (await auth.service.emitted(SignInChanged)).filter((each) => each.userId === userId);
  expect(warnings.map(({ changed }) => changed)).toEqual(['secondFactor', 'secondFactorReset']);
  await auth.world.settled();
  const [latest] = (await auth.system.auditLog({ subjectId: userId })).items;
  expect(latest?.action.code).toBe('auth.audit.resetSecondFactor');
});

describe('an idle sign-in', () => {
  test('of staff ends 30 minutes after they last did something, whatever is refreshed meanwhile', async () => {
    const [{ calls, tokens }, seller] = [await newOperator(), await (await auth.newUser()).login()];
    auth.world.clock.advance(25 * MINUTE_MS);
    await calls.noteActivity({ idleMs: 5 * MINUTE_MS });
    await calls.noteActivity({ idleMs: 20 * MINUTE_MS });
    auth.world.clock.advance(24 * MINUTE_MS);
    expect(await outcome(auth.stranger.refresh(tokens))).toBe('ok');
    auth.world.clock.advance(MINUTE_MS);
    expect(await outcome(auth.stranger.refresh(tokens))).toBe('auth.signInEnded');
    expect(await outcome(auth.stranger.refresh(seller))).toBe('ok');
  });

  test('is told as ended though it never calls again', async () => {
    const { tokens } = await newOperator();
    auth.world.clock.advance(30 * MINUTE_MS);
    await auth.service.runJob('end-idle-sign-ins');
    expect((await auth.stranger.revocations({ since: null })).signInIds).toContain(
      claimsOf(tokens.access).sid,
    );
  });
});

test('a common password is refused wherever one is set, and spoils no link or code', async () => {
  const common = (field: string) => ({
    kind: 'invalid',
    fields: { [field]: [{ code: 'auth.passwordCommon' }] },
  });
  await expect(auth.stranger.register(newForm({ password: 'Password123' }))).rejects.toMatchObject(
    common('password'),
  );
  const user = await auth.newUser();
  const { email, phone, id } = user;
  await auth.prove(user);
  await auth.stranger.sendResetLink({ email });
  await auth.stranger.sendResetCode({ phone });
  const [link, code] = [await auth.lastLink(id), await auth.lastCode(id)];
  for (const set of [
    () => user.calls.changePassword({ oldPassword: PASSWORD, newPassword: 'qwertyuiop' }),
    () => auth.stranger.resetPasswordByLink({ ...link, newPassword: 'iloveyou' }),
    () => auth.stranger.resetPasswordByCode({ phone, code, newPassword: '12345678' }),
  ])
    await expect(set()).rejects.toMatchObject(common('newPassword'));
  expect(await outcome(auth.stranger.resetPasswordByCode({ phone, code, newPassword }))).toBe('ok');
});
