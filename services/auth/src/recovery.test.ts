import { CodesEnded, PasswordResetIssued, PhoneCodeIssued, PhoneProved } from '@tunlo/contracts/auth/events';
import { provesPhone } from '@tunlo/service-kit/phone-proof';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@tunlo/units/time';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Auth, otherThan, outcome, PASSWORD, race, startAuth } from './auth.fixtures.ts';

const newPassword = 'a new password';

let auth: Auth;
beforeAll(async () => {
  auth = await startAuth();
});
afterAll(() => auth.world.stop());

const loginBy = (username: string) => auth.stranger.login({ username, password: PASSWORD });

describe('a reset link', () => {
  async function userWithLink() {
    const user = await auth.newUser();
    await auth.stranger.sendResetLink({ email: ` ${user.email.toUpperCase()}` });
    const link = await auth.lastLink(user.id);
    return { user, link, reset: () => auth.stranger.resetPasswordByLink({ ...link, newPassword }) };
  }

  test('works once, ends every sign-in and lifts a lock-out', async () => {
    const { user, link, reset } = await userWithLink();
    const before = await user.login();
    await race(11, () => user.login('wrong'));
    expect(await auth.stored()).not.toContain(link.token);

    expect(await race(4, reset)).toEqual({ ok: 1, 'auth.resetLinkInvalid': 3 });
    expect(await outcome(auth.stranger.refresh(before))).toBe('auth.signInEnded');
    expect(await outcome(user.login(newPassword))).toBe('ok');
  });

  test("outlives wrong tokens, and opens no one else's account", async () => {
    const [mine, theirs] = [await userWithLink(), await userWithLink()];
    const crossed = { uidb64: theirs.link.uidb64, token: mine.link.token, newPassword };
    expect(await race(6, () => auth.stranger.resetPasswordByLink(crossed))).toEqual({
      'auth.resetLinkInvalid': 6,
    });
    auth.world.clock.advance(29 * MINUTE_MS);
    expect(await outcome(theirs.reset())).toBe('ok');
  });

  type User = Awaited<ReturnType<Auth['newUser']>>;
  test.each<[string, (user: User) => unknown]>([
    ['30 minutes', () => auth.world.clock.advance(30 * MINUTE_MS)],
    ['a newer link', ({ email }) => auth.stranger.sendResetLink({ email })],
    ['a new password', ({ calls }) => calls.changePassword({ oldPassword: PASSWORD, newPassword })],
    ['a new e-mail', ({ calls }) => calls.updateProfile({ email: 'moved@example.com', password: PASSWORD })],
  ])('is dead after %s', async (_name, happen) => {
    const { user, reset } = await userWithLink();
    await happen(user);
    expect(await outcome(reset())).toBe('auth.resetLinkInvalid');
  });

  test('is asked for with the same replies for any address, five times an hour', async () => {
    const { email: known } = await auth.newUser();
    for (const email of [known, 'nobody@example.com']) {
      expect(await race(7, () => auth.stranger.sendResetLink({ email }))).toEqual({
        ok: 5,
        'auth.tooManySent': 2,
      });
    }
    const mailed = (await auth.service.emitted(PasswordResetIssued)).map(({ email }) => email);
    expect(mailed.filter((email) => email === known)).toHaveLength(5);
    expect(mailed).not.toContain('nobody@example.com');
  });
});

describe('proving a phone', () => {
  async function userWithCode() {
    const user = await auth.newUser();
    await user.calls.sendPhoneCode({ phone: user.phone });
    const give = (code: string, phone = user.phone) => user.calls.provePhone({ phone, code });
    return { user, give, code: await auth.lastCode(user.id) };
  }

  test('lets it sign in, and may be repeated after a lost reply', async () => {
    const { user, give, code } = await userWithCode();
    const dialled = user.phone.replace('+234', '0');
    expect(await outcome(loginBy(dialled))).toBe('auth.invalidCredentials');

    expect(await race(8, () => give(`${code.slice(0, 3)} ${code.slice(3)}`, dialled))).toEqual({ ok: 8 });
    const proved = { userId: user.id, phone: user.phone };
    const { phoneProof } = await give(code);
    expect(provesPhone(auth.world.sealer, phoneProof, proved, auth.world.clock.now())).toBe(true);
    expect((await auth.service.emitted(PhoneProved)).filter(({ userId }) => userId === user.id)).toEqual([
      { ...proved, isNew: false },
    ]);
    expect(await loginBy(dialled)).toMatchObject({ username: user.username });
  });

  test('leaves the account as it is when the code is only checked', async () => {
    const user = await auth.newUser();
    const [before, phone] = [await user.calls.profile(), '+2349131234567'];
    await user.calls.sendPhoneCode({ phone });
    const code = await auth.lastCode(user.id);
    const { phoneProof } = await user.calls.provePhone({ phone, code, checkOnly: true });
    const now = auth.world.clock.now();
    expect(provesPhone(auth.world.sealer, phoneProof, { userId: user.id, phone }, now)).toBe(true);
    expect(await user.calls.profile()).toEqual(before);
  });

  test('allows five tries, however fast they come', async () => {
    const { give, code } = await userWithCode();
    expect(await race(12, () => give(otherThan(code)))).toEqual({
      'auth.codeWrong': 5,
      'auth.codeTriesSpent': 7,
    });
    expect(await outcome(give(code))).toBe('auth.codeTriesSpent');
  });

  test('recalls a code or link from the queue once it is used, guessed away, or sent to an old contact', async () => {
    const [used, guessed] = [await userWithCode(), await userWithCode()];
    const recalled = async ({ user }: typeof used) =>
      (await auth.service.emitted(CodesEnded)).flatMap((ended) =>
        ended.userId === user.id ? ended.purposes : [],
      );
    await race(4, () => guessed.give(otherThan(guessed.code)));
    expect(await recalled(guessed)).toEqual([]);
    await race(3, () => guessed.give(otherThan(guessed.code)));
    expect(await recalled(guessed)).toEqual(['proof']);

    await used.give(used.code);
    await used.user.calls.updateProfile({ email: `new-${used.user.email}`, password: PASSWORD });
    await used.user.calls.changePassword({ oldPassword: PASSWORD, newPassword: 'quite another password' });
    expect(await recalled(used)).toEqual(['proof', 'link', 'link', 'recovery']);
  });

  test('takes a code for its own number only, for ten minutes', async () => {
    const { give, code } = await userWithCode();
    expect(await outcome(give(code, '0803 999 9999'))).toBe('auth.codeExpired');
    auth.world.clock.advance(10 * MINUTE_MS);
    expect(await outcome(give(code))).toBe('auth.codeExpired');
  });

  test.each([0, 1])('takes either of two codes sent, until code %i is used', async (used) => {
    const { user, give, code } = await userWithCode();
    await user.calls.sendPhoneCode({ phone: user.phone });
    const codes = [code, await auth.lastCode(user.id)];
    const [chosen = ''] = codes.splice(used, 1);
    expect(await race(6, () => give(chosen))).toEqual({ ok: 6 });
    expect(await outcome(give(codes.join()))).toBe('auth.codeWrong');
  });

  test('gives the earlier code no more tries or time when another is sent', async () => {
    const [guessed, late] = [await userWithCode(), await userWithCode()];
    await race(3, () => guessed.give(otherThan(guessed.code)));
    auth.world.clock.advance(9 * MINUTE_MS);
    for (const { user } of [guessed, late]) await user.calls.sendPhoneCode({ phone: user.phone });
    await race(2, () => guessed.give(otherThan(guessed.code)));
    expect(await outcome(guessed.give(guessed.code))).toBe('auth.codeTriesSpent');
    auth.world.clock.advance(MINUTE_MS);
    expect(await outcome(late.give(late.code))).toBe('auth.codeExpired');
    expect(await outcome(guessed.give(await auth.lastCode(guessed.user.id)))).toBe('ok');
  });

  test('never takes the code of one number for the next', async () => {
    const { user, give, code } = await userWithCode();
    await user.calls.sendPhoneCode({ phone: '0803 999 9998' });
    expect(await outcome(give(code, '0803 999 9998'))).toBe('auth.codeWrong');
  });

  test('gives a shared number to its latest prover', async () => {
    const first = await auth.newUser();
    const second = await auth.newUser({ phone: first.phone });
    const { code } = await auth.prove(first);
    await auth.prove(second);

    expect(await outcome(first.calls.provePhone({ phone: first.phone, code }))).toBe('auth.codeExpired');
    expect(await first.calls.profile()).toMatchObject({ phone: first.phone, phoneProved: false });
    expect(await loginBy(first.phone)).toMatchObject({ username: second.username });
  });

  test('leaves one holder when two prove a number at once', async () => {
    const phone = '+2348039990001';
    const users = [await auth.newUser(), await auth.newUser()];
    await Promise.all(users.map((user) => auth.prove(user, phone)));
    const profiles = await Promise.all(users.map(({ calls }) => calls.profile()));
    expect(profiles.filter(({ phoneProved }) => phoneProved)).toHaveLength(1);
  });

  test('sends five codes an hour, and none abroad', async () => {
    const { calls, phone } = await auth.newUser();
    expect(await outcome(calls.sendPhoneCode({ phone: '+44 7400 123456' }))).toBe('auth.phoneAbroad');
    expect(await race(6, () => calls.sendPhoneCode({ phone }))).toEqual({ ok: 5, 'auth.tooManySent': 1 });
    auth.world.clock.advance(HOUR_MS);
    expect(await outcome(calls.sendPhoneCode({ phone }))).toBe('ok');
  });
});

describe('a reset code', () => {
  const reset = (phone: string, code: string) =>
    auth.stranger.resetPasswordByCode({ phone, code, newPassword });

  test('works once for a proved phone, where a proof code does not', async () => {
    const user = await auth.newUser();
    const before = await user.login();
    const proof = await auth.prove(user);
    expect(await outcome(reset(user.phone, proof.code))).toBe('auth.resetCodeInvalid');

    await auth.stranger.sendResetCode({ phone: user.phone });
    const code = await auth.lastCode(user.id);
    expect(await race(3, () => reset(user.phone, code))).toEqual({ ok: 1, 'auth.resetCodeInvalid': 2 });
    expect(await outcome(auth.stranger.refresh(before))).toBe('auth.signInEnded');
    expect(await outcome(user.login(newPassword))).toBe('ok');
  });

  test('still works after another is sent, and using it ends both', async () => {
    const user = await auth.newUser();
    await auth.prove(user);
    await auth.stranger.sendResetCode({ phone: user.phone });
    const first = await auth.lastCode(user.id);
    await auth.stranger.sendResetCode({ phone: user.phone });
    expect(await reset(user.phone, first)).toBeNull();
    expect(await outcome(reset(user.phone, await auth.lastCode(user.id)))).toBe('auth.resetCodeInvalid');
  });

  async function isSentTo(phone: string) {
    await auth.stranger.sendResetCode({ phone });
    const issued = await auth.service.emitted(PhoneCodeIssued);
    return issued.some((event) => event.phone === phone && event.purpose === 'recovery');
  }

  test.each([
    ['proved outright', '+2348039990002', false],
    ['put in the profile long before', '+2348039990003', true],
  ])('waits a day for a new number, %s', async (_name, phone, editFirst) => {
    const user = await auth.newUser();
    if (editFirst) await user.calls.updateProfile({ phone });
    auth.world.clock.advance(2 * DAY_MS);
    await auth.prove(user, phone);
    expect(await auth.service.emitted(PhoneProved)).toContainEqual({ userId: user.id, phone, isNew: true });
    expect(await outcome(loginBy(phone))).toBe('ok');

    auth.world.clock.advance(DAY_MS - MINUTE_MS);
    expect(await isSentTo(phone)).toBe(false);
    auth.world.clock.advance(MINUTE_MS);
    expect(await isSentTo(phone)).toBe(true);
    expect(await outcome(reset(phone, await auth.lastCode(user.id)))).toBe('ok');
    expect(await user.calls.profile()).toMatchObject({ phoneProved: true });
  });

  test('never reaches a new number if the password is changed within that day', async () => {
    const phone = '+2348039990004';
    const user = await auth.newUser();
    await auth.prove(user, phone);
    expect(await user.calls.changePassword({ oldPassword: PASSWORD, newPassword })).toEqual({
      phoneUnproved: true,
    });
    auth.world.clock.advance(DAY_MS);
    expect(await isSentTo(phone)).toBe(false);
    expect(await outcome(user.login(newPassword))).toBe('ok');
  });

  test('is spent by five wrong tries', async () => {
    const user = await auth.newUser();
    await auth.prove(user);
    await auth.stranger.sendResetCode({ phone: user.phone });
    const code = await auth.lastCode(user.id);
    await race(5, () => reset(user.phone, otherThan(code)));
    expect(await outcome(reset(user.phone, code))).toBe('auth.resetCodeInvalid');
  });

  test('is not sent to an unproved phone, and the replies do not say so', async () => {
    const { phone } = await auth.newUser();
    expect(await auth.stranger.sendResetCode({ phone })).toBeNull();
    expect(await auth.service.emitted(PhoneCodeIssued)).not.toContainEqual(
      expect.objectContaining({ phone }),
    );
    expect(await outcome(reset(phone, '123456'))).toBe('auth.resetCodeInvalid');
  });
});
