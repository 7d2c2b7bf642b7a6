import { AgentChanged } from '@tunlo/contracts/agent/events';
import { AccessCodeIssued } from '@tunlo/contracts/auth/events';
import { genders } from '@tunlo/contracts/auth/views';
import { states } from '@tunlo/nigeria/states';
import { DAY_MS } from '@tunlo/units/time';
import { TOTP } from 'otpauth';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import {
  type Auth,
  claimsOf,
  newForm,
  otherThan,
  outcome,
  PASSWORD,
  race,
  startAuth,
} from './auth.fixtures.ts';
import { CODE_LIFE_MS } from './domain/challenge.ts';
import { callerOf } from './domain/sign-in.ts';

const name = { firstName: 'Ọláyẹmí', lastName: 'Adé' };
const newPhone = () => newForm().phone;

let auth: Auth;
beforeAll(async () => {
  auth = await startAuth();
});
afterAll(() => auth.world.stop());

async function lastCodeTo(phone: string): Promise<string> {
  const { open } = auth.world.sealer;
  const sent = await auth.service.emitted(AccessCodeIssued);
  return open(sent.findLast(({ sealedPhone }) => open(sealedPhone) === phone)?.sealedCode ?? '');
}

async function codeFor(phone: string, device?: string) {
  await auth.stranger.sendLoginCode({ phone, device });
  return { phone, device, code: await lastCodeTo(phone) };
}

async function join(phone = newPhone(), device?: string) {
  const tokens = await auth.stranger.loginByPhone({ ...(await codeFor(phone, device)), ...name });
  const { sub: id, sid, byCode, byCodeAt } = claimsOf(tokens.access);
  const calls = auth.service.as({ userId: id, signInId: sid, staff: null, byCode, byCodeAt });
  const standIn = () => calls.sendStandInCode().then((sent) => lastCodeTo(sent.phone));
  return { ...tokens, id, phone, calls, standIn };
}

describe('a code', () => {
  it('makes an account once it comes with a name, and works once', async () => {
    const given = await codeFor(newPhone());
    expect(await outcome(auth.stranger.loginByPhone(given))).toBe('auth.nameNeeded');
    const tally = await race(5, () => auth.stranger.loginByPhone({ ...given, ...name }));
    expect(tally).toEqual({ ok: 1, 'auth.loginCodeInvalid': 4 });
    expect(await auth.system.getUser({ user: given.phone })).toMatchObject({
      ...name,
      ...{
        email: '',
        gender: '',
        state: '',
        address: '',
        country: '',
        phoneProved: true,
        passwordless: true,
      },
      username: expect.stringMatching(/^olayemi-\d{6}$/),
    });
  });

  it('gives a newcomer the state whose prices they read, and nobody else', async () => {
    const phone = newPhone();
    await auth.stranger.loginByPhone({ ...(await codeFor(phone)), ...name, state: 'kano' });
    await auth.stranger.loginByPhone({ ...(await codeFor(phone)), state: 'Lagos' });
    expect(await auth.system.getUser({ user: phone })).toMatchObject({ state: 'Kano' });
  });

  it('is wrong if it has the wrong shape, and right however it is spaced', async () => {
    const { phone, code } = await codeFor(newPhone());
    const tried = (typed: string) => outcome(auth.stranger.loginByPhone({ phone, ...name, code: typed }));
    expect(await tried('12345')).toBe('auth.loginCodeInvalid');
    expect(await tried(`${code.slice(0, 3)} ${code.slice(3)}`)).toBe('ok');
  });

  it('opens the same account again, and a refresh does not forget how', async () => {
    const first = await join();
    const again = await auth.stranger.loginByPhone(await codeFor(first.phone));
    expect([first.joined, again.joined, again.username]).toEqual([true, false, first.username]);
    expect(claimsOf((await auth.stranger.refresh(again)).access)).toMatchObject({
      sub: first.id,
      byCode: true,
    });
  });

  it.each([
    ['no one', async () => newPhone()],
    ['a seller', async () => (await join(newPhone(), 'own')).phone],
  ])('to the number of %s ends after five wrong tries or ten minutes, and is throttled', async (_, make) => {
    const phone = await make();
    auth.world.clock.advance(DAY_MS);
    const given = await codeFor(phone);
    const wrong = () => auth.stranger.loginByPhone({ phone, code: otherThan(given.code) });
    expect(await race(5, wrong)).toEqual({ 'auth.loginCodeInvalid': 5 });
    expect(await outcome(auth.stranger.loginByPhone({ ...given, ...name }))).toBe('auth.loginCodeInvalid');
    const late = await codeFor(phone);
    auth.world.clock.advance(CODE_LIFE_MS);
    expect(await outcome(auth.stranger.loginByPhone({ ...late, ...name }))).toBe('auth.loginCodeInvalid');
    expect(await race(5, () => auth.stranger.sendLoginCode({ phone }))).toEqual({
      ok: 3,
      'auth.tooManySent': 2,
    });
  });

  it("still reaches the owner's device once a stranger has used up the rest", async () => {
    const { phone } = await join(newPhone(), 'own');
    expect(await race(5, () => auth.stranger.sendLoginCode({ phone }))).toMatchObject({
      'auth.tooManySent': 1,
    });
    expect(await outcome(auth.stranger.loginByPhone(await codeFor(phone, 'own')))).toBe('ok');
  });

  it('opens no account of staff, with a second factor, or by a number in its first day', async () => {
    const [clerk, guarded, moved, plain] = [
      await auth.newUser(),
      await auth.newUser(),
      await auth.newUser(),
      await auth.newUser(),
    ];
    const newNumber = newPhone();
    for (const user of [clerk, guarded, plain]) await auth.prove(user);
    await auth.prove(moved, newNumber);
    await auth.system.appointStaff({ userId: clerk.id, staff: 'clerk' });
    const { secret } = await guarded.calls.startSecondFactor({ password: PASSWORD });
    const timestamp = Date.parse(auth.world.clock.now());
    await guarded.calls.confirmSecondFactor({ code: new TOTP({ secret }).generate({ timestamp }) });
    const outcomes = [];
    for (const phone of [clerk.phone, guarded.phone, newNumber, plain.phone])
      outcomes.push(await outcome(auth.stranger.loginByPhone(await codeFor(phone))));
    expect(outcomes).toEqual([...Array(3).fill('auth.usePassword'), 'ok']);
  });

  it("opens no accountant's account, and gives no role where an older replica let one in", async () => {
    const user = await auth.newUser();
    await auth.prove(user);
    await auth.system.appointStaff({ userId: user.id, staff: 'accountant' });
    expect(await outcome(auth.stranger.loginByPhone(await codeFor(user.phone)))).toBe('auth.usePassword');
    const accountant = { id: user.id, staff: null, office: 'accountant', secondFactor: null } as const;
    const signIn = { id: 'byCode', byCodeAt: auth.world.clock.now() };
    expect(callerOf(accountant, signIn, { STAFF_SECOND_FACTOR: 'optional' })).not.toHaveProperty('office');
  });

  it("cannot change a password account's phone without the password", async () => {
    const user = await auth.newUser();
    await auth.prove(user);
    const { calls } = await join(user.phone);
    const phone = newPhone();
    expect(await outcome(calls.updateProfile({ phone }))).toBe('auth.passwordNeededForPhone');
    expect(await calls.updateProfile({ phone, password: PASSWORD })).toMatchObject({ phone });
  });

  it('begins a sign-in that ends when its seller becomes an agent', async () => {
    const { id, refresh } = await join();
    const standing = { verified: false, suspended: false, buying: true };
    const agent = { id, version: 1, username: 'musa', place: { state: 'Oyo', lga: 'Afijio' }, ...standing };
    await auth.world.publish(AgentChanged, { agent });
    await expect.poll(() => outcome(auth.stranger.refresh({ refresh }))).toBe('auth.signInEnded');
  });
});

describe('a seller with no password', () => {
  it('is stored as an earlier release can read, and opens to no password', async () => {
    const { id, username, calls } = await join();
    const row = await auth.service.db.collection<{ _id: string }>('users').findOne({ _id: id });
    expect(row).toMatchObject({
      gender: expect.toBeOneOf([...genders]),
      state: expect.toBeOneOf([...states]),
    });
    expect(await outcome(auth.stranger.login({ username, password: PASSWORD }))).toBe(
      'auth.invalidCredentials',
    );
    await calls.updateProfile({ state: 'Abia' });
    expect(await calls.profile()).toMatchObject({ state: 'Abia', gender: '', email: '' });
  });

  it('gives a code of their own to add an e-mail, end sign-ins and be erased', async () => {
    const { calls, standIn, phone } = await join();
    const { email } = newForm();
    const password = await standIn();
    expect(await outcome(calls.updateProfile({ email }))).toBe('auth.passwordNeededForEmail');
    expect(await outcome(calls.erase({ password: otherThan(password) }))).toBe('auth.codeWrong');
    expect(await calls.updateProfile({ email, password })).toMatchObject({ email });
    await calls.endSignIns({ password });
    await calls.erase({ password });
    expect((await join(phone)).joined).toBe(true);
  });

  it('changes number only with a code to each, and never loses it to another account', async () => {
    const { id, calls, standIn } = await join();
    const [phone, password] = [newPhone(), await standIn()];
    expect(await outcome(calls.updateProfile({ phone, password }))).toBe('auth.proveNewPhone');
    expect(await outcome(calls.sendPhoneCode({ phone }))).not.toBe('ok');
    await calls.sendPhoneCode({ phone, password });
    await calls.provePhone({ phone, code: await auth.lastCode(id) });
    expect(await outcome(auth.prove(await auth.newUser(), phone))).toBe('auth.phoneIsOnlyKey');
    expect(await join(phone)).toMatchObject({ id, joined: false });
  });

  it('can be neither staff nor behind a second factor', async () => {
    const { id, calls, standIn } = await join();
    expect(await outcome(auth.system.appointStaff({ userId: id, staff: 'clerk' }))).toBe(
      'auth.staffNeedPassword',
    );
    expect(await outcome(calls.startSecondFactor({ password: await standIn() }))).toBe(
      'auth.setPasswordFirst',
    );
  });

  it('sets a password with a code, which its sign-ins remember', async () => {
    const { phone, calls, standIn } = await join();
    const code = await standIn();
    await calls.changePassword({ oldPassword: code, newPassword: PASSWORD });
    const claims = claimsOf((await auth.stranger.login({ username: phone, password: PASSWORD })).access);
    expect([claims.byCode, claims.byCodeAt]).toEqual([undefined, expect.any(String)]);
    expect(await outcome(calls.erase({ password: code }))).toBe('auth.wrongPassword');
  });
});

it('remembers a password that was reset by code, and no other', async () => {
  const user = await auth.newUser();
  await auth.prove(user);
  expect(claimsOf((await user.login()).access).byCodeAt).toBeUndefined();
  await auth.stranger.sendResetCode(user);
  await auth.stranger.resetPasswordByCode({
    phone: user.phone,
    code: await auth.lastCode(user.id),
    newPassword: PASSWORD,
  });
  expect(claimsOf((await user.login()).access).byCodeAt).toEqual(expect.any(String));
});
