import { AgentChanged } from '@tunlo/contracts/agent/events';
import { PasswordResetIssued, PhoneCodeIssued, UserChanged } from '@tunlo/contracts/auth/events';
import {
  BinDelivered,
  BinReceived,
  BinReturned,
  BinSold,
  BinSubmitted,
  BinValidated,
  LoadCorrected,
  WalkInCodeIssued,
} from '@tunlo/contracts/cart/events';
import { WalkInCodeSent } from '@tunlo/contracts/notification/events';
import { OperatorAlerted } from '@tunlo/contracts/operator-events';
import { BankAccountChanged, type DueSnapshot, PayoutChanged } from '@tunlo/contracts/settlement/events';
import { phrase } from '@tunlo/units/phrase';
import { addMs, DAY_MS, MINUTE_MS } from '@tunlo/units/time';
import { afterAll, afterEach, describe, expect, it } from 'vitest';
import { binOf, dueOf, loadOf, saleOf } from './domain/events.fixtures.ts';
import { OPERATOR_EMAIL, type Person, PUBLIC_URL, startBench } from './notification.fixtures.ts';
import { CONFIRM_AFTER_MS } from './sending/confirm-payments.ts';

const { world, sandbox, service, person, stranger, inbox, sent, dump, texts, later, stop } =
  await startBench();
afterAll(stop);

const PAID = '₦2,870.00 was paid to your bank account.';
const PAID_SMS = 'Tunlo: NGN 2,870.00 was paid to your bank account.';

const ago = (ms: number) => ({ at: addMs(world.clock.now(), -ms) });

function payout(payee: Person, dues: DueSnapshot[], when = ago(0)) {
  return world.publish(
    PayoutChanged,
    { payeeId: payee.id, payoutId: `${dues[0]?.id}-${dues[0]?.version}`, dues },
    when,
  );
}

describe('the inbox', () => {
  it('tells a sale once and in order, though its events come twice and backwards', async () => {
    const [seller, agent] = [await person(), await person()];
    const bin = binOf(seller.id, agent.id);
    const sale = saleOf(bin);
    for (const _ of ['published', 'published again']) {
      await world.publish(BinDelivered, { bin: { ...bin, version: 4 }, sale }, ago(1 * MINUTE_MS));
      await world.publish(BinSold, { bin: { ...bin, version: 3 }, sale }, ago(2 * MINUTE_MS));
      await world.publish(
        BinValidated,
        { bin: { ...bin, version: 2 }, cashOffered: false },
        ago(3 * MINUTE_MS),
      );
      await world.publish(BinSubmitted, { bin }, ago(4 * MINUTE_MS));
    }
    expect(await inbox(seller)).toEqual([
      'Your bin of 8.2 kg was sent to your agent. Take your goods to the agent to be weighed.',
      'Your bin was weighed: 8.2 kg for ₦2,870.00. If you agree, open Tunlo and tap SELL.',
      'You sold 8.2 kg for ₦2,870.00 (sale K7M2-9QXD). It will be paid to your bank account.',
      'Your agent delivered the goods of sale K7M2-9QXD.',
    ]);
    expect(await inbox(agent)).toEqual([
      'A seller sent you a bin of 8.2 kg, worth ₦2,870.00. Weigh it when they come, then validate it.',
      'You bought 8.2 kg for ₦2,870.00 (sale K7M2-9QXD). Tunlo pays the seller. No cash is due.',
    ]);
    // Nobody is asked by SMS to weigh or sell a bin that is sold already.
    expect([...(await texts(seller)), ...(await texts(agent))]).toEqual([]);
    expect(world.invalidations).toContainEqual({ topic: 'inbox', audience: [agent.id] });
  });

  it('tells the seller of each new weighing, and of a declined bin', async () => {
    const seller = await person();
    const bin = binOf(seller.id, (await person()).id);
    await world.publish(BinValidated, { bin, cashOffered: false });
    await world.publish(BinValidated, {
      bin: { ...bin, version: 3, weightGrams: 125, totalKobo: 100_000 },
      cashOffered: false,
    });
    await world.publish(BinReturned, { bin: { ...bin, version: 4 }, cause: 'declined' });
    expect((await texts(seller)).sort()).toEqual([
      'Tunlo: The agent declined your bin. Your products are back in your bin. Choose another agent.',
      'Tunlo: Your bin was weighed: 0.125 kg for NGN 1,000.00. If you agree, open Tunlo and tap SELL.',
      'Tunlo: Your bin was weighed: 8.2 kg for NGN 2,870.00. If you agree, open Tunlo and tap SELL.',
    ]);
  });

  it('says one thing about a load of many bins, and one about its held dues', async () => {
    const agent = await person();
    const load = loadOf(agent.id, 12, 960_000, 32_000_000);
    for (let count = 0; count < load.binCount; count++) {
      const bin = binOf('', agent.id, { seller: { kind: 'walkIn' } });
      await world.publish(
        BinReceived,
        { bin, sale: saleOf(bin), load, shortfallKobo: 0 },
        { at: '2020-01-01T09:00:00.000Z' },
      );
      const held = dueOf({ kind: 'profit', status: 'held', reason: phrase('settlement.why.shortLoad') });
      await payout(agent, [held], { at: '2020-01-01T09:01:00.000Z' });
    }
    expect(await inbox(agent)).toEqual([
      'Tunlo received your load of 12 bins, weighing 960 kg. It was short by goods worth ₦320,000.00.',
      expect.stringMatching(/^Some of your earnings are on hold\. Less arrived than was sold/),
    ]);
  });

  it('tells an agent once of each correction of a load', async () => {
    const agent = await person();
    const corrections = [{ at: world.clock.now(), wasGrams: 250_000 }];
    const load = { ...loadOf(agent.id, 1, 25_000, 0), corrections };
    for (const _ of [1, 2]) await world.publish(LoadCorrected, { load, parts: {} });
    expect(await inbox(agent)).toEqual(['Tunlo corrected the weight of your load to 25 kg.']);
  });

  it('tells a payee why a payment is held or has failed, and sums the dues of one payout', async () => {
    const seller = await person();
    const due = dueOf();
    await payout(seller, [{ ...due, status: 'held', reason: phrase('settlement.why.overLimit') }]);
    await payout(seller, [{ ...due, version: 2, status: 'paying' }]);
    await payout(seller, [
      { ...due, version: 3, status: 'failed', reason: phrase('settlement.why.reversed') },
    ]);
    await payout(seller, [{ ...due, version: 5 }, dueOf({ amountKobo: 250 })]);
    expect(await inbox(seller)).toEqual([
      expect.stringMatching(/^Your payment of ₦2,870\.00 is on hold\. .*agent delivers/),
      expect.stringMatching(/^Your payment of ₦2,870\.00 failed\. The bank sent the money back/),
      '₦2,872.50 was paid to your bank account.',
    ]);
  });

  it('tells of accounts and of an agent only what has changed', async () => {
    const user = await person();
    const account = { id: user.id, userId: user.id, bankName: 'GTBank', lastDigits: '6785' };
    const agent = {
      id: user.id,
      username: 'ada',
      place: { state: 'Oyo', lga: 'Surulere' },
      verified: false,
      buying: true,
    };
    for (const version of [1, 2, 3, 4, 3])
      await world.publish(BankAccountChanged, {
        account: { ...account, version, preferred: version === 2, deleted: version === 3 },
      });
    await world.settled();
    for (const version of [1, 3, 2, 4])
      await world.publish(AgentChanged, { agent: { ...agent, version, suspended: version > 2 } });
    expect(await inbox(user)).toEqual([
      expect.stringContaining('Your GTBank account ending in 6785 was added.'),
      expect.stringContaining('was deleted.'),
      expect.stringContaining('was added.'),
      expect.stringContaining('You are now a Tunlo agent in Surulere, Oyo.'),
      expect.stringContaining('Your agent account is suspended.'),
    ]);
  });

  it("is paged, counted and marked read, and is its owner's alone", async () => {
    const [seller, other] = [await person(), await person()];
    for (const amountKobo of [1, 2, 3])
      await payout(seller, [dueOf({ amountKobo })], ago(9 * DAY_MS - amountKobo));
    await world.settled();
    const first = await seller.calls.list({ limit: 2 });
    const second = await seller.calls.list({ limit: 2, cursor: first.nextCursor });
    expect([...first.items, ...second.items].map(({ message }) => message.params?.amountKobo)).toEqual([
      3, 2, 1,
    ]);
    expect(second.nextCursor).toBeNull();

    const ids = first.items.map(({ id }) => id);
    await other.calls.markRead({ ids });
    await other.calls.markRead({});
    expect(await seller.calls.unreadCount()).toBe(3);
    expect(await seller.calls.markRead({ ids: [] })).toBe(3);
    expect(await seller.calls.markRead({ ids })).toBe(1);
    expect(await seller.calls.markRead({})).toBe(0);
    await expect(service.as(null).list({})).rejects.toMatchObject({ kind: 'unauthenticated' });
  });

  it('alerts operators once for each key', async () => {
    const [operator, clerk] = [await person({ staff: 'operator' }), await person({ staff: 'clerk' })];
    for (const count of [2, 3])
      await world.publish(OperatorAlerted, {
        key: 'run-1',
        alert: phrase('settlement.alert.differences', { count }),
      });
    expect(await inbox(operator)).toEqual(['Reconciliation found 2 differences.']);
    expect(await inbox(clerk)).toEqual([]);
    expect(sandbox.messages(OPERATOR_EMAIL)).toMatchObject([
      { subject: 'Tunlo needs you: Reconciliation found 2 differences.' },
    ]);
  });
});

describe('sending', () => {
  afterEach(() => sandbox.setFaults({ sms: 'ok', email: 'ok' }));

  it('follows the checkboxes', async () => {
    const seller = await person({ firstName: 'Ọláyẹmí <b>x</b>' });
    await payout(seller, [dueOf()]);
    const [mail] = await sent(seller, 'email');
    expect(mail).toMatchObject({ subject: PAID, text: expect.stringContaining('Hello Ọláyẹmí <b>x</b>,') });
    expect(mail?.text).toContain(`${PUBLIC_URL}/dashboard/payment`);
    expect(mail?.html).toContain('Ọláyẹmí &#60;b&#62;');

    const chosen = await seller.calls.setPreference({ topic: 'money', channel: 'sms', on: false });
    expect(chosen).toMatchObject({ money: { sms: false, email: true }, action: { sms: true } });
    await payout(seller, [dueOf()]);
    expect(await texts(seller)).toEqual([PAID_SMS]);
    expect(await sent(seller, 'email')).toHaveLength(2);
  });

  it.each([
    ['sms', 'email'],
    ['email', 'sms'],
  ] as const)('retries %s after a pause, while %s goes on', async (down, up) => {
    const seller = await person();
    sandbox.setFaults({ [down]: 'down' });
    await payout(seller, [dueOf()]);
    expect(await sent(seller, up)).toHaveLength(1);
    for (let tries = 0; tries < 8; tries++) await later(10 * MINUTE_MS);
    sandbox.setFaults({ [down]: 'ok' });
    await later(MINUTE_MS);
    expect(await sent(seller, down)).toEqual([]);
    await later(10 * MINUTE_MS);
    await later(10 * MINUTE_MS);
    expect(await sent(seller, down)).toHaveLength(1);
  });

  it('waits for the contact details of someone new', async () => {
    const user = stranger();
    await payout(user, [dueOf()]);
    expect(await inbox(user)).toEqual([PAID]);
    await world.publish(UserChanged, { user });
    await later(MINUTE_MS);
    expect(await texts(user)).toEqual([PAID_SMS]);
  });

  it('tells nobody of a republished event, and still learns from it', async () => {
    const [seller, agent] = [await person(), await person()];
    const bin = binOf(seller.id, agent.id);
    await world.publish(BinSubmitted, { bin }, { republished: true });
    await world.publish(
      PayoutChanged,
      { payeeId: seller.id, payoutId: 'old', dues: [dueOf()] },
      { republished: true },
    );
    expect([...(await inbox(seller)), ...(await inbox(agent))]).toEqual([]);
    const caller = { userId: seller.id, signInId: 'any', staff: null };
    expect(await service.as(caller).chat({ submissionId: bin.submissionId })).toMatchObject({ open: true });
  });

  it('says what was withheld from a payment, and why', async () => {
    const seller = await person();
    await payout(seller, [dueOf({ withheldKobo: 3000_00, withheldBecause: 'It was wet' })]);
    expect(await inbox(seller)).toEqual([`${PAID} ₦3,000.00 was withheld. Reason: It was wet`]);
  });

  it('names the account that was paid, even a deleted one, and beside what was withheld', async () => {
    const seller = await person();
    const account = { id: seller.id, version: 2, userId: seller.id, bankName: 'GTBank', lastDigits: '6785' };
    await world.publish(BankAccountChanged, { account: { ...account, preferred: false, deleted: true } });
    for (const withheldKobo of [0, 3000_00]) {
      await payout(seller, [dueOf({ sentToId: account.id, withheldKobo })]);
      await world.settled();
    }
    expect(await texts(seller)).toEqual([
      `${PAID_SMS} It went to GTBank, ending in 6785.`,
      'Tunlo: NGN 2,870.00 was paid to your GTBank account ending in 6785. NGN 3,000.00 was withheld.',
    ]);
  });

  it('tells once of money that is paid and comes back at each retry, and again only when that ends', async () => {
    const [seller, due] = [await person(), dueOf()];
    const CAME_BACK =
      'Your payment of ₦2,870.00 failed. The bank sent the money back. You can choose another account.';
    async function tell(attempt: number, changes: Partial<DueSnapshot>) {
      due.version += 1;
      const change = { payeeId: seller.id, payoutId: `${due.id}-${attempt}`, dues: [{ ...due, ...changes }] };
      await world.publish(PayoutChanged, change, ago(0));
      await later(1);
    }
    const paid = (attempt: number) => tell(attempt, { reversals: attempt - 1 });
    const reversed = (attempt: number, reviewAt: string | null = world.clock.now()) =>
      tell(attempt, {
        status: 'failed',
        reason: phrase('settlement.why.reversed'),
        reversals: attempt,
        reviewAt,
      });
    async function toldAfterAWhile() {
      await later(CONFIRM_AFTER_MS);
      await service.runJob('confirm-payments');
      await later(1);
      return inbox(seller);
    }

    for (const attempt of [1, 2, 3]) {
      await paid(attempt);
      await reversed(attempt);
    }
    expect(await toldAfterAWhile()).toEqual([PAID, CAME_BACK]);
    await paid(4);
    expect(await toldAfterAWhile()).toEqual([PAID, CAME_BACK, PAID]);
    await reversed(4);
    await reversed(5);
    await reversed(6, null);
    expect(await toldAfterAWhile()).toEqual([PAID, CAME_BACK, PAID, CAME_BACK, CAME_BACK]);
    expect(await texts(seller)).toHaveLength(5);
  });

  it('keeps stale and overtaken news to the inbox', async () => {
    const seller = await person();
    const due = dueOf({ version: 5 });
    await payout(seller, [due], ago(3 * DAY_MS));
    await payout(seller, [{ ...due, version: 3, status: 'failed', reason: phrase('settlement.why.failed') }]);
    expect(await inbox(seller)).toHaveLength(2);
    expect([...(await sent(seller, 'sms')), ...(await sent(seller, 'email'))]).toEqual([]);
  });

  it("says that a walk-in's code is sent only once the provider has taken it", async () => {
    const send = { binId: 'walk-in', expiresAt: addMs(world.clock.now(), 30 * MINUTE_MS) };
    const sealed = {
      sealedPhone: world.sealer.seal('+2348031230000'),
      sealedCode: world.sealer.seal('123456'),
    };
    const offer = { lines: [], weightGrams: 1000, totalKobo: 25_000 };
    sandbox.setFaults({ sms: 'down' });
    await world.publish(WalkInCodeIssued, { ...send, ...sealed, ...offer, language: 'en' });
    await world.settled();
    await later(MINUTE_MS);
    expect(await service.emitted(WalkInCodeSent)).toEqual([]);

    sandbox.setFaults({ sms: 'ok' });
    await later(2 * MINUTE_MS);
    await expect.poll(() => service.emitted(WalkInCodeSent)).toEqual([send]);
  });

  it('delivers codes and reset links, keeps them sealed meanwhile, and drops one that has expired', async () => {
    const user = stranger();
    const path = '/forgotten-password?uidb64=YQ&token=secret-token';
    const common = {
      userId: user.id,
      language: 'en',
      expiresAt: addMs(world.clock.now(), 10 * MINUTE_MS),
    } as const;
    const code = { ...common, phone: String(user.phone), purpose: 'proof' } as const;
    sandbox.setFaults({ sms: 'down', email: 'down' });
    await world.publish(PhoneCodeIssued, { ...code, sealedCode: world.sealer.seal('918273') });
    await world.publish(PhoneCodeIssued, {
      ...code,
      purpose: 'recovery',
      sealedCode: world.sealer.seal('000000'),
      expiresAt: addMs(world.clock.now(), MINUTE_MS),
    });
    await world.publish(PasswordResetIssued, {
      ...common,
      email: user.email,
      sealedPath: world.sealer.seal(path),
    });
    expect(await inbox(user)).toEqual([]);
    expect(await dump()).toContain(user.phone);
    expect(await dump()).not.toMatch(/\b918273\b|secret-token/);

    sandbox.setFaults({ sms: 'ok', email: 'ok' });
    await later(2 * MINUTE_MS);
    expect(await texts(user)).toEqual([expect.stringMatching(/^918273 is your Tunlo code/)]);
    expect(await sent(user, 'email')).toMatchObject([{ text: expect.stringContaining(PUBLIC_URL + path) }]);
    expect(await dump()).not.toContain(user.phone);
  });
});
