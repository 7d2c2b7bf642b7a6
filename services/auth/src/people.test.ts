import { SignInChanged, StaffChanged, UserChanged, UserErased } from '@tunlo/contracts/auth/events';
import { OperatorActed, OperatorAlerted } from '@tunlo/contracts/operator-events';
import { everyItem } from '@tunlo/contracts/page';
import { newId } from '@tunlo/service-kit/ids';
import { newCaller } from '@tunlo/testing/world';
import { addMs, DAY_MS, lagosDay, MINUTE_MS } from '@tunlo/units/time';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Auth, claimsOf, newForm, outcome, PASSWORD, race, startAuth } from './auth.fixtures.ts';

let auth: Auth;
beforeAll(async () => {
  auth = await startAuth();
});
afterAll(() => auth.world.stop());

describe('editing a profile', () => {
  test('changes only what is given, once', async () => {
    const { id, calls, lastName } = await auth.newUser();
    const edit = { firstName: '<b>x</b>', about: '$set\n\n=1+1', language: 'ha' } as const;
    await calls.updateProfile(edit);
    await calls.updateProfile(edit);
    expect(await calls.updateProfile({ address: 'Sabon Gari' })).toMatchObject({ ...edit, lastName });
    const told = (await auth.service.emitted(UserChanged)).filter(({ user }) => user.id === id);
    expect(told.map(({ user }) => user.version)).toEqual([1, 2, 3]);
  });

  test('needs the password for a new e-mail, which must be free', async () => {
    const [{ calls, email: own }, other] = [await auth.newUser(), await auth.newUser()];
    const change = (email: string, password?: string) => outcome(calls.updateProfile({ email, password }));
    expect(await change(own)).toBe('ok');
    expect(await change('new@example.com')).toBe('auth.passwordNeededForEmail');
    expect(await change('new@example.com', 'wrong')).toBe('auth.wrongPassword');
    expect(await change(other.email, PASSWORD)).toBe('auth.emailTaken');
    expect(await change('new@example.com', PASSWORD)).toBe('ok');
  });

  test('checks a password that comes with a new phone, or with the call for its code', async () => {
    const { calls } = await auth.newUser();
    const phone = '0803 555 0001';
    expect(await outcome(calls.updateProfile({ phone, password: 'wrong' }))).toBe('auth.wrongPassword');
    expect(await outcome(calls.sendPhoneCode({ phone, password: 'wrong' }))).toBe('auth.wrongPassword');
    expect(await outcome(calls.sendPhoneCode({ phone, password: PASSWORD }))).toBe('ok');
    expect(await outcome(calls.updateProfile({ phone, password: PASSWORD }))).toBe('ok');
  });

  test('has the old contacts told of a new e-mail, phone or password, however it is set', async () => {
    const user = await auth.newUser();
    const [email, typed, proved] = ['later@example.com', '+2348035550002', '+2348035550003'];
    await auth.prove(user);
    await user.calls.updateProfile({ about: 'No news' });
    await user.calls.updateProfile({ email, phone: typed, password: PASSWORD });
    await auth.prove(user, proved);
    await user.calls.changePassword({ oldPassword: PASSWORD, newPassword: 'a second password' });
    await auth.stranger.sendResetLink({ email });
    await auth.stranger.resetPasswordByLink({ ...(await auth.lastLink(user.id)), newPassword: PASSWORD });

    const first = { email: user.email, phone: user.phone, phoneProved: true };
    expect(
      (await auth.service.emitted(SignInChanged)).filter(({ userId }) => userId === user.id),
    ).toMatchObject([
      { changed: 'email', ...first },
      { changed: 'phone', ...first },
      { changed: 'phone', email, phone: typed, phoneProved: false },
      { changed: 'password', email, phone: proved, phoneProved: true },
      { changed: 'password', email },
    ]);
  });

  test('keeps a proof only for the same number', async () => {
    const user = await auth.newUser();
    await auth.prove(user);
    const proved = async (phone: string) => (await user.calls.updateProfile({ phone })).phoneProved;
    expect(await proved(user.phone.replace('+234', '0'))).toBe(true);
    expect(await proved('0803 555 0000')).toBe(false);
  });
});

test('erasing needs the password, ends the sign-ins, leaves nothing personal and frees the name', async () => {
  const personal = {
    username: 'leaver',
    email: 'leaver@example.com',
    lastName: 'Ọ̀kẹ́',
    phone: '+2348097770001',
  };
  const user = await auth.newUser(personal);
  const { access } = await user.login();
  await auth.prove(user);
  await auth.stranger.sendResetLink({ email: user.email });
  expect(await user.calls.myData()).toMatchObject({ profile: { id: user.id }, signIns: [{ endedAt: null }] });
  expect(await outcome(user.calls.erase({ password: 'wrong' }))).toBe('auth.wrongPassword');
  const eraseBy = addMs(auth.world.clock.now(), MINUTE_MS);
  const late = { password: PASSWORD, eraseBy: addMs(eraseBy, -2 * MINUTE_MS) };
  expect(await outcome(user.calls.erase(late))).toBe('auth.erasureUnchecked');

  await user.calls.erase({ password: PASSWORD, eraseBy });
  await auth.world.settled();
  const stored = await auth.stored();
  for (const field of ['username', 'email', 'lastName', 'phone'] as const)
    expect(stored).not.toContain(user[field]);
  expect(await auth.service.emitted(UserErased)).toEqual([{ userId: user.id }]);
  expect((await auth.stranger.revocations({ since: null })).signInIds).toContain(claimsOf(access).sid);
  expect(await outcome(user.calls.updateProfile({ about: 'back' }))).toBe('auth.signInEnded');
  expect(await outcome(auth.stranger.register(newForm(personal)))).toBe('ok');
});

describe('finding users', () => {
  const found = async (search: string) =>
    (await auth.system.findUsers({ search })).items.map(({ username }) => username);
  const ids: string[] = [];

  beforeAll(async () => {
    const email = 'a.very.long.address.one@example.com';
    const forms = [
      { username: 'yemi', firstName: 'Ọláyẹmí', lastName: 'Adéṣínà-Cole', phone: '09131234567', email },
      { username: 'dan', firstName: 'Ɗanjuma', lastName: "Sa'idu", email: email.replace('one', 'two') },
    ];
    for (const form of forms) ids.push((await auth.newUser(form)).id);
  });

  test.each([
    ['olayemi', ['yemi']],
    ['ADES ola', ['yemi']],
    ['cole', ['yemi']],
    ['danjuma saidu', ['dan']],
    ['0913 123 4567', ['yemi']],
    ['a.very.long.address', ['dan', 'yemi']],
    ['a.very.long.address.two@example.com', ['dan']],
    ['a.very.long.address(', []],
    ['olayemi saidu', []],
    ['(', []],
    ['.*', []],
  ])('%s finds %j', async (search, usernames) => {
    expect(await found(search)).toEqual(usernames);
  });

  test('by id, by name, and page by page', async () => {
    const [yemi = ''] = ids;
    expect(await found(yemi)).toEqual(['yemi']);
    expect(await auth.system.getUser({ user: ' Yemi' })).toMatchObject({ id: yemi });
    expect(await auth.system.getPeople({ userIds: [yemi, 'unknown'] })).toEqual([
      { id: yemi, username: 'yemi', firstName: 'Ọláyẹmí', lastName: 'Adéṣínà-Cole' },
    ]);
    const paged: string[] = [];
    for await (const { username } of everyItem((cursor) => auth.system.findUsers({ cursor, limit: 1 }))) {
      paged.push(username);
    }
    expect(paged).toEqual(await found(''));
  });

  test('is for operators', async () => {
    expect(await outcome(auth.stranger.findUsers({}))).toBe('common.signInRequired');
    expect(await outcome(auth.service.as(newCaller('clerk')).findUsers({}))).toBe('common.forbidden');
  });
});

describe('staff', () => {
  test('get their role at their next sign-in, and the audit log says who gave it', async () => {
    const user = await auth.newUser();
    const before = await user.login();
    await race(2, () => auth.system.appointStaff({ userId: user.id, staff: 'clerk' }));
    expect(await outcome(auth.stranger.refresh(before))).toBe('auth.signInEnded');
    expect(claimsOf((await user.login()).access).staff).toBe('clerk');
    expect((await auth.system.findUsers({ staffOnly: true })).items).toMatchObject([{ id: user.id }]);

    await auth.world.settled();
    expect((await auth.system.auditLog({ subjectId: user.id })).items).toMatchObject([
      { staffId: 'system', staff: null, action: { code: 'auth.audit.madeClerk' }, person: { id: user.id } },
    ]);
  });

  test('are announced once, with who appointed them, and every operator is told', async () => {
    const [user, operator] = [await auth.newUser(), newCaller('operator')];
    const [userId, { username }] = [user.id, user];
    await race(2, () => auth.service.as(operator).appointStaff({ userId, staff: 'clerk' }));
    await race(2, () => auth.system.appointStaff({ userId, staff: 'clerk' }));
    await auth.service.as(operator).appointStaff({ userId, staff: null });
    // As a replica of an earlier release would appoint them.
    await auth.service.db
      .collection<{ _id: string }>('users')
      .updateOne({ _id: userId }, { $set: { staff: 'clerk' } });
    await race(2, () => auth.service.runJob('record-staff'));

    const told = (await auth.service.emitted(StaffChanged)).map(({ appointment }) => appointment);
    expect(told.filter(({ id }) => id === userId)).toMatchObject([
      { version: 1, role: 'clerk', byId: operator.userId },
      { version: 2, role: 'clerk', byId: null },
      { version: 3, role: null, byId: operator.userId },
      { version: 4, role: 'clerk', byId: null },
    ]);
    expect((await auth.service.emitted(OperatorAlerted)).slice(-2).map(({ alert }) => alert)).toEqual([
      { code: 'auth.alert.madeClerk', params: { username } },
      { code: 'auth.alert.removedFromStaff', params: { username } },
    ]);
  });

  test('always include an operator', async () => {
    const pair = [await auth.newUser(), await auth.newUser()];
    const appoint = (index: number, staff: 'operator' | null) =>
      auth.system.appointStaff({ userId: pair[index]?.id ?? '', staff });
    await race(2, (index) => appoint(index, 'operator'));
    const signIns = await Promise.all(pair.map((user) => user.login()));
    expect(await race(2, (index) => appoint(index, null))).toEqual({ ok: 1, 'auth.lastOperator': 1 });

    for (const [index, { id, calls }] of pair.entries()) {
      const staleToken = {
        userId: id,
        signInId: claimsOf(signIns[index]?.access ?? '').sid,
        staff: 'operator',
      } as const;
      if ((await calls.profile()).staff) {
        expect(await outcome(calls.erase({ password: PASSWORD }))).toBe('auth.lastOperator');
      } else {
        const comeback = auth.service.as(staleToken).appointStaff({ userId: id, staff: 'operator' });
        expect(await outcome(comeback)).toBe('auth.signInEnded');
      }
    }
  });
});

test("the audit log keeps each service's actions once, in the order in which they were done", async () => {
  const { id: staffId, username } = await auth.newUser();
  const subject = { kind: 'product', id: 'copper' } as const;
  const [first, second] = [newId(), newId()];
  for (const id of [second, first, second]) {
    await auth.world.publish(
      OperatorActed,
      { staffId, subject, action: 'catalogue.audit.x', details: { id } },
      { id },
    );
  }
  await auth.world.settled();

  const newest = await auth.system.auditLog({ staffId, limit: 1 });
  expect(newest.items).toMatchObject([{ staff: { username }, subject, action: { params: { id: second } } }]);
  expect(await auth.system.auditLog({ subjectId: 'copper', cursor: newest.nextCursor })).toMatchObject({
    items: [{ id: first }],
    nextCursor: null,
  });
});

test('the audit log is read by days in Lagos, a page at a time', async () => {
  const subject = { kind: 'product', id: 'brass' } as const;
  const midnight = '2020-03-01T23:00:00.000Z';
  const times = [addMs(midnight, -1), midnight, addMs(midnight, DAY_MS - 1), addMs(midnight, DAY_MS)];
  for (const at of times)
    await auth.world.publish(
      OperatorActed,
      { staffId: 'system', subject, action: 'catalogue.audit.x', details: {} },
      { at },
    );
  await auth.world.settled();

  const request = { from: lagosDay(midnight), to: lagosDay(midnight), limit: 1 };
  const top = await auth.system.auditLog(request);
  expect(top.items).toMatchObject([{ at: times[2] }]);
  expect(await auth.system.auditLog({ ...request, cursor: top.nextCursor })).toMatchObject({
    items: [{ at: midnight }],
    nextCursor: null,
  });
});

test('a line about a load or a payout names its agent and payee, and is listed under each', async () => {
  const [agent, payee] = [await auth.newUser(), await auth.newUser()];
  await auth.world.publish(OperatorActed, {
    staffId: 'system',
    subject: { kind: 'payout', id: 'reference' },
    action: 'settlement.audit.x',
    details: { agentId: agent.id, payeeId: payee.id },
  });
  await auth.world.settled();
  for (const subjectId of [agent.id, payee.id, 'reference']) {
    expect((await auth.system.auditLog({ subjectId })).items).toMatchObject([
      { agent: { username: agent.username }, payee: { username: payee.username } },
    ]);
  }
});
