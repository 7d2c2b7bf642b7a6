import { AgentChanged } from '@tunlo/contracts/agent/events';
import { CodesEnded, PasswordResetIssued, PhoneCodeIssued, UserChanged } from '@tunlo/contracts/auth/events';
import {
  BinReturned,
  BinSold,
  BinSubmitted,
  BinValidated,
  BinVoided,
  WalkInCodeEnded,
  WalkInCodeIssued,
  WalkInReceiptIssued,
} from '@tunlo/contracts/cart/events';
import { type DueSnapshot, PayoutChanged } from '@tunlo/contracts/settlement/events';
import { phrase } from '@tunlo/units/phrase';
import { addMs, HOUR_MS, MINUTE_MS, SECOND_MS } from '@tunlo/units/time';
import { say } from '@tunlo/words/say';
import { afterAll, afterEach, beforeEach, describe, expect, it } from 'vitest';
import { binOf, dueOf, saleOf } from './domain/events.fixtures.ts';
import { OPERATOR_EMAIL, type Person, startBench } from './notification.fixtures.ts';

const { world, sandbox, service, person, stranger, inbox, sent, texts, later, freshMorning, stop } =
  await startBench();
const operator = stranger({ staff: 'operator' });
await world.publish(UserChanged, { user: operator });
afterAll(stop);
beforeEach(freshMorning);

async function mend(afterMs = MINUTE_MS): Promise<void> {
  await world.settled();
  sandbox.setFaults({ sms: 'ok', email: 'ok' });
  await later(afterMs);
}
afterEach(() => mend());

/** Publishes a moment after the last, so that the order of events is plain. */
const publish: typeof world.publish = (...event) => {
  world.clock.advance(10);
  return world.publish(...event);
};

const soon = (): string => addMs(world.clock.now(), 10 * MINUTE_MS);
const having = (...parts: string[]) => parts.map((part) => expect.stringContaining(part));

async function issueCode({ id, phone }: Person, code: string): Promise<{ expiresAt: string }> {
  const [sealedCode, expiresAt] = [world.sealer.seal(code), soon()];
  const to = { userId: id, phone: String(phone), purpose: 'proof', language: 'en' } as const;
  await publish(PhoneCodeIssued, { ...to, sealedCode, expiresAt });
  return { expiresAt };
}

function payout(payee: Person, due: DueSnapshot, at = world.clock.now()): Promise<void> {
  return publish(
    PayoutChanged,
    { payeeId: payee.id, payoutId: `${due.id}-${due.version}`, dues: [due] },
    { at },
  );
}

const failed = { status: 'failed', reason: phrase('settlement.why.failed') } as const;

describe("after a minute's outage", () => {
  beforeEach(() => sandbox.setFaults({ sms: 'down', email: 'down' }));

  it('only the latest code and link are sent, and none that has ended', async () => {
    const [asksTwice, isDone] = [stranger(), stranger()];
    for (const user of [asksTwice, isDone]) {
      for (const code of ['111111', '222222']) {
        await issueCode(user, code);
        const link = { userId: user.id, email: user.email, sealedPath: world.sealer.seal(`/${code}`) };
        await publish(PasswordResetIssued, { ...link, language: 'en', expiresAt: soon() });
      }
    }
    await publish(CodesEnded, { userId: isDone.id, purposes: ['proof', 'link'] });
    await mend();
    expect(await texts(asksTwice)).toEqual(having('222222'));
    expect((await sent(asksTwice, 'email')).map(({ text }) => text)).toEqual(having('/222222'));
    expect([...(await texts(isDone)), ...(await sent(isDone, 'email'))]).toEqual([]);
  });

  it('a walk-in gets one offer, and none for a weighing that is discarded or sold', async () => {
    const { phone } = stranger();
    const goods = { sealedPhone: world.sealer.seal(String(phone)), language: 'en', totalKobo: 100 } as const;
    const offer = (binId: string, weightGrams: number) =>
      publish(WalkInCodeIssued, {
        ...{ ...goods, binId, weightGrams, lines: [{ names: { en: binId }, weightGrams }] },
        ...{ sealedCode: world.sealer.seal('123456'), expiresAt: soon() },
      });
    for (const binId of ['discarded', 'sold', 'resent', 'resent']) await offer(binId, 1000);
    await publish(WalkInCodeEnded, { binId: 'discarded' });
    await publish(WalkInReceiptIssued, { ...goods, binId: 'sold', weightGrams: 1000, number: 'K7M2-9QXD' });
    await mend();
    expect((await texts({ phone })).sort()).toEqual(having('Receipt K7M2-9QXD', 'resent 1 kg'));
  });

  it.each<[string, Partial<DueSnapshot>[], string]>([
    ['failed and was then paid', [failed, { status: 'paying' }, {}], 'was paid'],
    ['was held and then paid', [{ ...failed, status: 'held' }, {}], 'was paid'],
    ['was paid and came back', [{}, { ...failed, reversals: 1, reviewAt: null }], 'failed'],
    ['failed at each retry', [failed, { status: 'paying' }, failed, { status: 'paying' }], 'failed'],
  ])('a payment that %s is told as it now stands', async (_, changes, told) => {
    const [seller, due] = [await person(), dueOf()];
    for (const [index, change] of changes.entries())
      await payout(seller, { ...due, version: index + 1, ...change });
    await mend();
    expect(await texts(seller)).toEqual(having(told));
    expect((await sent(seller, 'email')).map(({ subject }) => subject)).toEqual(having(told));
  });

  it('nobody is asked to do what is done, or to pay for a voided sale', async () => {
    const [seller, agent] = [await person(), await person()];
    const first = binOf(seller.id, agent.id);
    const bin = { ...first, submissionId: `${first.submissionId}-again` };
    const sale = saleOf(bin, { payment: { method: 'cash' } });
    await publish(BinSubmitted, { bin: first });
    await publish(BinReturned, { bin: { ...first, version: 2 }, cause: 'declined' });
    await publish(BinSubmitted, { bin: { ...bin, version: 3 } });
    await publish(BinValidated, { bin: { ...bin, version: 4 }, cashOffered: true });
    await publish(BinSold, { bin: { ...bin, version: 5 }, sale });
    const dues = { sale: 'cancel', profit: 'cancel', cashAdvance: 'cancel' } as const;
    await publish(BinVoided, { bin: { ...bin, version: 6 }, sale, dues });
    await mend();
    expect([...(await texts(seller)), ...(await texts(agent))]).toEqual(having('cancelled', 'cancelled'));
  });

  it('an agent is not told of a suspension that is over', async () => {
    const user = await person();
    const agent = { id: user.id, username: 'ada', place: { state: 'Oyo', lga: 'Surulere' }, buying: true };
    for (const version of [1, 2, 3])
      await publish(AgentChanged, {
        agent: { ...agent, version, verified: false, suspended: version === 2 },
      });
    await mend();
    expect((await sent(user, 'email')).map(({ subject }) => subject)).toEqual(having('active again'));
  });
});

it('lets a backlog of events catch up before sending what a later one outdates', async () => {
  const [seller, due] = [await person(), dueOf()];
  await payout(seller, { ...due, ...failed }, addMs(world.clock.now(), -MINUTE_MS));
  await world.settled();
  await payout(seller, { ...due, version: 3 });
  await later(10 * SECOND_MS);
  expect(await texts(seller)).toEqual(having('was paid'));
});

describe('a refusal of our account', () => {
  const problems = async () => (await operator.calls.attention()).problems.map((each) => say(each, 'en'));
  const checks = async () =>
    (await operator.calls.checkChannels()).flatMap(({ ok, finding }) => (ok ? [] : say(finding, 'en')));
  const mailsOf = (part: string) =>
    sandbox.messages(OPERATOR_EMAIL).filter(({ text }) => text.includes(part));

  it('by Termii keeps 14 SMS, says that none is sent, alerts once, recovers, and alerts at the next outage', async () => {
    const users = Array.from({ length: 14 }, () => stranger());
    const asker = stranger();
    sandbox.setFaults({ sms: 'bad-key' });
    expect(await asker.calls.isCodeSent(await issueCode(asker, '123456'))).toBe(false);
    for (const user of users) await issueCode(user, '123456');
    for (let minutes = 0; minutes < 8; minutes++) await later(MINUTE_MS);
    expect(await service.as(null).stoppedChannels()).toEqual(['sms']);
    expect(await problems()).toEqual(having('TERMII_API_KEY'));
    expect(await inbox(operator)).toEqual(await problems());
    expect(mailsOf('TERMII_API_KEY')).toHaveLength(1);

    await mend();
    for (const user of users) expect(await texts(user)).toEqual(having('123456'));
    expect([await service.as(null).stoppedChannels(), await problems()]).toEqual([[], []]);
    expect(await asker.calls.isCodeSent(await issueCode(asker, '123456'))).toBe(true);

    sandbox.setFaults({ sms: 'bad-key' });
    await issueCode(asker, '123456');
    await world.settled();
    expect(mailsOf('TERMII_API_KEY')).toHaveLength(2);
  });

  it.each([
    ['empty-wallet', 'wallet is empty', 1],
    ['bad-sender', 'TERMII_SENDER', 1],
    ['no-route', 'DND route', 0],
  ] as const)('as %s is named, and keeps the SMS for hours', async (sms, named, found) => {
    const seller = await person();
    sandbox.setFaults({ sms });
    await payout(seller, dueOf());
    await later(5 * HOUR_MS);
    expect(mailsOf(named)).toHaveLength(1);
    expect(await checks()).toEqual(having(named).slice(0, found));
    await mend();
    expect(await texts(seller)).toEqual(having('was paid'));
  });

  it('by the mail server keeps the mail, and is texted to the operators each time', async () => {
    const seller = await person();
    for (const outages of [1, 2]) {
      sandbox.setFaults({ email: 'bad-key' });
      await payout(seller, dueOf());
      await later(MINUTE_MS);
      expect(await texts(operator)).toEqual(having(...Array(outages).fill('SMTP_URL')));
      expect([await problems(), await checks()]).toEqual([having('SMTP_URL'), having('SMTP_URL')]);
      await mend();
      expect(await sent(seller, 'email')).toHaveLength(outages);
    }
  });

  it('by both is shown in the console, and an alert that had to wait is dropped once its cause is mended', async () => {
    const before = mailsOf('TERMII_API_KEY').length;
    sandbox.setFaults({ sms: 'bad-key', email: 'bad-key' });
    await payout(await person(), dueOf());
    await later(MINUTE_MS);
    expect(await problems()).toHaveLength(2);
    sandbox.setFaults({ sms: 'ok' });
    await later(MINUTE_MS);
    await mend();
    expect(await problems()).toEqual([]);
    expect(mailsOf('TERMII_API_KEY')).toHaveLength(before);
  });

  it('ends when it is mended, though all that it held up has expired', async () => {
    sandbox.setFaults({ sms: 'bad-key' });
    await issueCode(stranger(), '123456');
    await later(HOUR_MS);
    expect(await problems()).toHaveLength(1);
    await mend();
    expect(await problems()).toEqual([]);
  });
});

it('checks the providers without sending, and sends one test message when given an address or a number', async () => {
  const before = sandbox.messages().length;
  expect(await operator.calls.checkChannels()).toMatchObject(
    ['TERMII_API_KEY', 'TERMII_SENDER', 'SMTP_URL'].map((name) => ({ name, ok: true })),
  );
  expect(sandbox.messages()).toHaveLength(before);

  for (const to of ['0803 123 4567', ' Ada@Example.com'])
    expect(await operator.calls.sendTest({ to })).toMatchObject({ ok: true });
  expect(
    sandbox
      .messages()
      .slice(0, -before)
      .map(({ to }) => to),
  ).toEqual(['ada@example.com', '2348031234567']);

  sandbox.setFaults({ sms: 'no-route' });
  const { ok, finding } = await operator.calls.sendTest({ to: '08031234567' });
  expect([ok, say(finding, 'en')]).toEqual([false, expect.stringContaining('DND route')]);
  await expect(operator.calls.sendTest({ to: '0803' })).rejects.toMatchObject({ kind: 'invalid' });
  await expect(stranger().calls.sendTest({ to: '08031234567' })).rejects.toMatchObject({ kind: 'forbidden' });
});
