import { PhoneCodeIssued, PhoneProved } from '@tunlo/contracts/auth/events';
import {
  BinSold,
  BinSubmitted,
  BinValidated,
  WalkInCodeIssued,
  WalkInReceiptIssued,
} from '@tunlo/contracts/cart/events';
import type { Payment } from '@tunlo/contracts/cart/sale';
import { OperatorAlerted } from '@tunlo/contracts/operator-events';
import { type DueSnapshot, PayoutChanged } from '@tunlo/contracts/settlement/events';
import { phrase } from '@tunlo/units/phrase';
import { addMs, DAY_MS, HOUR_MS, lagosMonth, MINUTE_MS, startOfLagosDay } from '@tunlo/units/time';
import { say } from '@tunlo/words/say';
import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { binOf, dueOf, saleOf } from './domain/events.fixtures.ts';
import { WAIT_FOR_SCREEN_MS } from './domain/watching.ts';
import { OPERATOR_EMAIL, type Person, startBench } from './notification.fixtures.ts';

const BUDGET = 100;
const bench = await startBench({ SMS_DAILY_BUDGET: String(BUDGET) });
const { world, sandbox, service, person, inbox, sent, texts, later, nextMorning, startReplica } = bench;
// A slow machine would otherwise make a flood look like a backlog, whose messages wait.
world.clock.freeze();
afterAll(bench.stop);
beforeEach(bench.freshMorning);

const TRANSFER: Payment = { method: 'transfer', accountId: 'account' };
const CASH: Payment = { method: 'cash' };

const soon = (): string => addMs(world.clock.now(), 10 * MINUTE_MS);
const smsCount = (): number => sandbox.messages().filter(({ channel }) => channel === 'sms').length;

function payout(payee: Person, changes: Partial<DueSnapshot> = {}): Promise<void> {
  const due = dueOf(changes);
  return world.publish(PayoutChanged, { payeeId: payee.id, payoutId: due.id, dues: [due] });
}

/** The steps of a sale, up to the agent's being paid for it. */
function stepsOf(seller: Person, agent: Person, payment: Payment): (() => Promise<void>)[] {
  const bin = binOf(seller.id, agent.id);
  return [
    () => world.publish(BinSubmitted, { bin }),
    () => world.publish(BinValidated, { bin: { ...bin, version: 2 }, cashOffered: true }),
    () => world.publish(BinSold, { bin: { ...bin, version: 3 }, sale: saleOf(bin, { payment }) }),
    ...(payment === TRANSFER ? [() => payout(seller)] : []),
    () => payout(agent, { kind: 'profit', amountKobo: 164_00 }),
  ];
}

describe('an ordinary sale', () => {
  it.each([
    [TRANSFER, /was paid/],
    [CASH, /You sold/],
  ])('by %j costs two SMS when both people have the app open, forty times over', async (payment, receipt) => {
    const [operator, agent] = [await person({ staff: 'operator' }), await person({ phoneProved: true })];
    const sellers = await Promise.all(Array.from({ length: 40 }, () => person()));
    const look = () => Promise.all([agent, ...sellers].map(({ calls }) => calls.watching()));
    const sales = sellers.map((seller) => stepsOf(seller, agent, payment));
    const before = await operator.calls.smsUsage();
    await look();
    for (const step of sales[0]?.keys() ?? []) {
      await Promise.all(sales.map((steps) => steps[step]?.()));
      await world.settled();
      await look();
    }
    await later(MINUTE_MS);
    for (const seller of sellers) expect(await texts(seller)).toEqual([expect.stringMatching(receipt)]);
    expect(await texts(agent)).toEqual(Array(40).fill(expect.stringContaining('NGN 164.00 was paid')));
    expect(await operator.calls.smsUsage()).toMatchObject({ sentToday: 80, withheld: before.withheld });
  });

  it('texts each step at once to people with no app, however fast the next follows', async () => {
    const [seller, agent] = [await person(), await person()];
    for (const step of stepsOf(seller, agent, TRANSFER)) await step();
    expect([(await texts(seller)).length, (await texts(agent)).length]).toEqual([2, 2]);
  });

  it('texts someone whose app has just closed or lost its signal, after a short wait', async () => {
    const agent = await person();
    await agent.calls.watching();
    await world.publish(BinSubmitted, { bin: binOf('seller', agent.id) });
    expect(await texts(agent)).toEqual([]);
    await later(WAIT_FOR_SCREEN_MS);
    expect(await texts(agent)).toEqual([expect.stringContaining('A seller sent you a bin')]);
  });
});

describe('a flood', () => {
  it('of a hundred sales of one gram sends few messages, once each from two replicas, and stops no payment or warning', async () => {
    const replica = await startReplica();
    const [seller, agent] = [await person(), await person({ phoneProved: true })];
    const belowMinimum = { status: 'waiting', reason: phrase('settlement.why.noAccount') } as const;
    for (let count = 0; count < 100; count++) {
      for (const step of stepsOf(seller, agent, TRANSFER).slice(0, 2)) await step();
      await payout(seller, { ...belowMinimum, amountKobo: 25 });
    }
    const both = async (channel: 'sms' | 'email') => [
      ...(await sent(seller, channel)),
      ...(await sent(agent, channel)),
    ];
    expect((await texts(seller)).length).toBeLessThanOrEqual(10);
    expect([(await both('sms')).length, (await both('email')).length]).toEqual([24, 24]);
    expect(await inbox(agent)).toHaveLength(100);

    await payout(seller);
    await world.publish(PhoneProved, { userId: seller.id, phone: '+2348030001111', isNew: true });
    await world.publish(BinSubmitted, { bin: binOf('another seller', agent.id) });
    expect((await texts(seller)).at(-1)).toContain('was paid');
    expect(JSON.stringify(await sent(seller, 'email'))).toContain('ending in 1111');
    expect(await both('sms')).toHaveLength(26);
    await replica.stop();
  });

  it('of a hundred cash sales of one gram sends ten receipts, and 34 SMS in all', async () => {
    const [seller, agent] = [await person(), await person({ phoneProved: true })];
    const before = smsCount();
    const sales = Array.from({ length: 100 }, () => stepsOf(seller, agent, CASH));
    for (const step of [0, 1, 2]) await Promise.all(sales.map((steps) => steps[step]?.()));
    expect((await texts(seller)).filter((text) => text.includes('You sold'))).toHaveLength(10);
    expect(smsCount() - before).toBe(34);
  });

  it('of 120 walk-ins, each with three codes and a receipt, sends 80 SMS', async () => {
    const before = smsCount();
    const walkIns = Array.from({ length: 120 }, (_, count) => {
      const sealedPhone = world.sealer.seal(`+234803000${1000 + count}`);
      const to = { binId: `${count}`, agentId: 'agent', sealedPhone, language: 'en' } as const;
      return { ...to, weightGrams: 1, totalKobo: 25 };
    });
    const code = { lines: [], sealedCode: world.sealer.seal('123456'), expiresAt: soon() };
    for (let round = 0; round < 3; round++) {
      await Promise.all(walkIns.map((goods) => world.publish(WalkInCodeIssued, { ...goods, ...code })));
      // All that may go does so before the next message replaces it, which is the dearest order.
      await later(1);
      expect(smsCount() - before).toBe(40);
    }
    await Promise.all(
      walkIns.map((goods) => world.publish(WalkInReceiptIssued, { ...goods, number: 'K7M2-9QXD' })),
    );
    await later(1);
    expect(smsCount() - before).toBe(80);
    await later(HOUR_MS);
    expect(smsCount() - before).toBe(80);
  });

  it('of 120 alerts of one kind is four e-mails that hold them all, and holds up no other kind', async () => {
    const operator = await person({ staff: 'operator' });
    const mails = () => sandbox.messages(OPERATOR_EMAIL).filter(({ text }) => text.includes('Walk-in sale'));
    const raise = (number: number) =>
      world.publish(OperatorAlerted, {
        key: `no-code:${number}`,
        alert: phrase('cart.alert.noPhone', { number, totalKobo: 5000_00, agent: 'ada' }),
      });
    for (let number = 0; number < 120; number++) await raise(number);
    await world.publish(OperatorAlerted, { key: 'otp', alert: phrase('settlement.alert.otp') });
    expect(await inbox(operator)).toHaveLength(121);
    expect(JSON.stringify(sandbox.messages(OPERATOR_EMAIL))).toContain('transfer confirmation');
    expect(mails()).toHaveLength(3);

    await later(MINUTE_MS);
    expect(mails()).toHaveLength(4);
    expect(mails()[0]?.subject).toMatch(/^Tunlo needs you, 117 times: Walk-in sale/);
    expect(new Set(mails().flatMap(({ text }) => text.match(/sale \d+ /g) ?? [])).size).toBe(120);

    for (let number = 120; number < 125; number++) {
      await raise(number);
      await later(MINUTE_MS);
    }
    expect(mails()).toHaveLength(5);
    await later(30 * MINUTE_MS);
    expect(mails()[0]?.subject).toMatch(/^Tunlo needs you, 4 times/);
  });
});

it("spends the day's budget on codes and payments last, alerts at each stage, and counts the month", async () => {
  const nextMonth = lagosMonth(addMs(startOfLagosDay(`${lagosMonth(world.clock.now())}-01`), 32 * DAY_MS));
  world.clock.set(addMs(startOfLagosDay(`${nextMonth}-01`), 12 * HOUR_MS));
  const [operator, user] = [await person({ staff: 'operator' }), await person({ phoneProved: true })];
  const code = { userId: user.id, phone: String(user.phone), purpose: 'proof', language: 'en' } as const;
  async function textsAfter(count: number, step: (n: number) => Promise<void>): Promise<number> {
    for (let n = 0; n < count; n++) await step(n);
    return (await texts(user)).length;
  }
  const sealedCode = world.sealer.seal('123456');

  expect(await textsAfter(72, (n) => world.publish(BinSubmitted, { bin: binOf(`${n}`, user.id) }))).toBe(70);
  expect(await textsAfter(21, () => payout(user))).toBe(90);
  expect(await service.as(null).stoppedChannels()).toEqual([]);
  expect(
    await textsAfter(11, () => world.publish(PhoneCodeIssued, { ...code, sealedCode, expiresAt: soon() })),
  ).toBe(BUDGET);
  expect(await service.as(null).stoppedChannels()).toEqual(['sms']);

  const alerts = await inbox(operator);
  expect(alerts).toEqual(
    [/only codes/, /payments wait/, /Not even codes/].map((part) => expect.stringMatching(part)),
  );
  expect(sandbox.messages(OPERATOR_EMAIL)[0]?.text).toContain(alerts[2]);
  expect((await operator.calls.attention()).problems.map((each) => say(each, 'en'))).toEqual([alerts[2]]);

  // The payment that waited goes after midnight. The news does not, and the code has expired.
  await nextMorning();
  expect((await texts(user)).slice(BUDGET)).toEqual([expect.stringContaining('was paid')]);
  expect(await operator.calls.smsUsage()).toEqual({
    month: nextMonth,
    sent: 101,
    byGrade: Object.entries({ alert: 0, code: 10, warning: 0, payment: 21, news: 70 }).map(
      ([grade, count]) => ({ grade, sent: count }),
    ),
    withheld: 2,
    sentToday: 1,
    dailyBudget: BUDGET,
  });
});
