import { UserErased } from '@tunlo/contracts/auth/events';
import { WalkInTransferChanged } from '@tunlo/contracts/cart/events';
import { OperatorAlerted } from '@tunlo/contracts/operator-events';
import { systemCaller } from '@tunlo/service-kit/tokens';
import { DAY_MS, MINUTE_MS } from '@tunlo/units/time';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { type Marketplace, PAY_ALL, type Person, reason, startMarketplace } from './marketplace.fixtures.ts';

let market: Marketplace;
let operator: Person;
let walkIns = 0;

beforeAll(async () => {
  market = await startMarketplace({ VERIFIED_AGENT_LIMIT_NAIRA: '5000' });
  operator = await market.staff();
});
afterEach(() => market.sandbox.setFaults({ transfer: 'ok' }));
afterAll(() => market.stop());

function newWalkIn(more = {}) {
  const digits = String(++walkIns).padStart(4, '0');
  return {
    kind: 'typed',
    phone: `+234809111${digits}`,
    bank: 'GTBank',
    accountNumber: `277777${digits}`,
    ...more,
  } as const;
}
type WalkIn = ReturnType<typeof newWalkIn>;

/** 8 kg of PET is ₦2,000. */
const buy = async (agent: Person, walkIn: WalkIn, pet = 8) =>
  market.buyWalkIn(agent, await market.weighWalkIn(agent, { pet }, walkIn));

async function buyAndFail(agent: Person, walkIn: WalkIn) {
  market.sandbox.setFaults({ transfer: 'fail' });
  const sold = await buy(agent, walkIn);
  await expect.poll(() => standing(agent, sold.binId)).toBe('failed');
  market.sandbox.setFaults({ transfer: 'ok' });
  return sold;
}

const isRefused = (call: Promise<unknown>, kind: string, code: string) =>
  expect(call).rejects.toMatchObject({ kind, code });

const standing = async (reader: Person, binId: string) =>
  (await market.cart.as(reader).bin({ binId })).sale?.money.seller.status;

const texted = async (id: string) =>
  (await market.cart.emitted(WalkInTransferChanged))
    .filter(({ binId }) => binId === id)
    .map(({ step }) => step);

const accountsKept = (lastDigits: string) =>
  market.settlement.db
    .collection('accounts')
    .find({ lastDigits, userId: /^walk-in-/ })
    .toArray();

describe('a walk-in paid by transfer', () => {
  test("is paid once, counts against the agent's limit, and leaves them owed only their profit", async () => {
    const [agent, walkIn] = [await market.agent(), newWalkIn()];
    const { binId } = await buy(agent, walkIn);
    await expect.poll(() => texted(binId)).toEqual(['sold', 'paid']);
    expect(await market.paidKobo(walkIn)).toBe(2000_00);
    expect(await market.settlement.as(agent).walkInTransferTerms()).toMatchObject({ roomKobo: 3000_00 });
    const receipt = await market.cart.as(agent).receipt({ binId });
    expect(receipt).toMatchObject({
      status: 'paid',
      method: 'transfer',
      account: { lastDigits: walkIn.accountNumber.slice(-4) },
    });
    const checked = await market.cart.as(null).checkReceipt(receipt);
    expect(checked.money).toMatchObject({ status: 'paid', paidKobo: 2000_00, account: null });

    await market.cart.as(operator).receive({ binIds: [binId] });
    expect(await market.paidKobo(agent)).toBe(160_00);
    const money = market.settlement.as(operator);
    market.world.clock.advance(1);
    let run = await money.startReconciliation({ graceSeconds: 0 });
    await money.reconcileSales({
      runId: run.id,
      sales: (await market.cart.as(operator).salesPage({})).items,
    });
    while (!run.finishedAt) run = await money.continueReconciliation({ runId: run.id });
    expect(run.differences).toEqual([]);

    const holder = (await market.cart.as(agent).bin({ binId })).walkIn?.transfer?.holder ?? '';
    for (const { db } of [market.cart, market.settlement])
      for (const name of ['outbox', 'bins', 'accounts', 'dues', 'sales']) {
        const rows = JSON.stringify(
          await db
            .collection(name)
            .find({ userId: { $not: /^(?!walk-in-)/ } })
            .toArray(),
        );
        for (const secret of [walkIn.accountNumber, walkIn.phone.slice(4), holder])
          expect(rows).not.toContain(secret);
      }
  });

  test('is refused at the weighing wherever its money would wait or go astray', async () => {
    const agent = await market.agent();
    const weigh = (pet: number, more = {}, by = agent) => market.weighWalkIn(by, { pet }, newWalkIn(more));
    await isRefused(
      weigh(8, { accountNumber: agent.accountNumber }),
      'invalid',
      'settlement.agentsOwnAccount',
    );
    await isRefused(weigh(20.004), 'conflict', 'settlement.noRoom');
    await isRefused(weigh(8, {}, await market.agent(false)), 'conflict', 'settlement.noRoom');
    await isRefused(weigh(0.396), 'conflict', 'cart.transferTooSmall');
    await isRefused(weigh(8, {}, await market.person()), 'forbidden', 'common.forbidden');
    expect((await market.cart.as(agent).pending({})).items).toEqual([]);
  });

  test('needs the code, and the code of another account buys nothing', async () => {
    const [agent, walkIn] = [await market.agent(), newWalkIn()];
    const cart = market.cart.as(agent);
    const first = await market.weighWalkIn(agent, { pet: 8 }, walkIn);
    await isRefused(
      cart.sellWalkIn({ binId: first.binId, code: null }),
      'conflict',
      'cart.transferNeedsCode',
    );
    const second = await market.weighWalkIn(agent, { pet: 8 }, newWalkIn({ phone: walkIn.phone }));
    await isRefused(cart.sellWalkIn(first), 'notFound', 'cart.binNotFound');
    const row = await market.cart.db.collection('bins').findOne({ 'bin.id': second.binId });
    // All that keeps a release that knows only cash from selling it, or texting its code.
    expect([row?.bin.validation.cashOffered, row?.bin.validation.code]).toEqual([false, undefined]);
  });

  test('of three that race for room for two, one is refused until a reservation is freed or lapses', async () => {
    const agent = await market.agent();
    const money = market.settlement.as(agent);
    const weighings = await Promise.all(
      [1, 2, 3].map(() => market.weighWalkIn(agent, { pet: 8 }, newWalkIn())),
    );
    const raced = await Promise.allSettled(weighings.map((each) => money.reserveRoom(each)));
    expect(raced.filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { code: 'settlement.noRoom' } },
    ]);
    await money.freeRoom({
      binId: weighings[raced.findIndex(({ status }) => status === 'fulfilled')]?.binId ?? '',
    });
    expect(await money.walkInTransferTerms()).toMatchObject({ roomKobo: 3000_00 });
    expect(await money.myLimit()).toMatchObject({ roomKobo: 3000_00 });
    market.world.clock.advance(2 * MINUTE_MS);
    expect(await money.walkInTransferTerms()).toMatchObject({ roomKobo: 5000_00 });
  });

  test("keeps its reserved room from a member's sale that is booked first", async () => {
    const [agent, member, walkIn] = [await market.agent(), await market.person(), newWalkIn()];
    const weighed = await market.weighWalkIn(agent, { pet: 16 }, walkIn);
    await market.settlement.as(agent).reserveRoom(weighed);
    const agentIds = [agent.userId];
    expect(await market.settlement.as(member).wouldHold({ agentIds, amountKobo: 3000_00 })).toEqual(agentIds);
    const binId = await market.sell(member, agent, { pet: 12 });
    await market.cart.as(agent).sellWalkIn(weighed);
    await expect.poll(() => market.paidKobo(walkIn)).toBe(4000_00);
    expect(await standing(member, binId)).toBe('held');
  });

  test.each(['is freed', 'lapses'])("holds up a member's sale only until its reservation %s", async (end) => {
    const [agent, member] = [await market.agent(), await market.person()];
    const weighed = await market.weighWalkIn(agent, { pet: 16 }, newWalkIn());
    await market.settlement.as(agent).reserveRoom(weighed);
    expect(await standing(member, await market.sell(member, agent, { pet: 12 }))).toBe('held');
    if (end === 'is freed') await market.settlement.as(agent).freeRoom(weighed);
    else market.world.clock.advance(2 * MINUTE_MS);
    await market.settlement.runJob('payouts');
    await expect.poll(() => market.paidKobo(member)).toBe(3000_00);
  });

  test('shows the operator an account at its fourth phone, counting no weighing that was left unsold', async () => {
    const [agent, { accountNumber }] = [await market.agent(), newWalkIn()];
    await market.weighWalkIn(agent, { pet: 1 }, newWalkIn({ accountNumber }));
    const phones = [];
    for (const _ of [1, 2, 3, 4]) {
      const { binId } = await buy(agent, newWalkIn({ accountNumber }), 1);
      phones.push((await market.settlement.as(operator).moneyOfSale({ binId })).sharedByPhones);
    }
    expect(phones).toEqual([undefined, undefined, undefined, 4]);
    const alerts = (await market.settlement.emitted(OperatorAlerted)).map(({ alert }) => alert);
    expect(alerts.filter(({ code }) => code.endsWith('sharedAccount'))).toMatchObject([
      { params: { phones: 4 } },
    ]);

    const money = market.settlement.as(operator);
    const { binId } = await buy(agent, newWalkIn({ accountNumber }), 1);
    expect(await money.sharedAccounts()).toMatchObject([{ binId, phones: 5, bankName: expect.any(String) }]);
    const owner = await market.staff();
    await market.settlement.as(owner).addAccount({ bank: 'GTBank', accountNumber, accountName: 'Ada Eze' });
    await isRefused(
      market.settlement.as(owner).checkSharedAccount({ binId, reason }),
      'forbidden',
      'settlement.ownMoney',
    );
    await money.checkSharedAccount({ binId, reason });
    expect(await money.sharedAccounts()).toEqual([]);
    expect(await money.moneyOfSale({ binId })).toMatchObject({ sharedByPhones: 5, sharedUnchecked: false });
    await buy(agent, newWalkIn({ accountNumber }), 1);
    expect(await money.sharedAccounts()).toMatchObject([{ phones: 6 }]);
  });

  test('is not for staff to decide if it goes to their account', async () => {
    const [agent, insider] = [await market.agent(), await market.staff()];
    const { binId } = await buy(agent, newWalkIn({ accountNumber: insider.accountNumber }));
    await isRefused(market.cart.as(insider).receive({ binIds: [binId] }), 'forbidden', 'cart.ownLoad');
    await isRefused(
      market.cart.as(insider).voidSale({ binId, reason, dues: PAY_ALL }),
      'forbidden',
      'cart.ownSale',
    );
    await isRefused(
      market.settlement.as(insider).clearExposure({ binId, reason }),
      'forbidden',
      'settlement.ownMoney',
    );
  });
});

describe('a transfer that fails', () => {
  test("becomes its claimant's to redirect, and the agent learns nothing of the new account", async () => {
    const [agent, user, walkIn] = [await market.agent(), await market.person(), newWalkIn()];
    const { binId, number } = await buyAndFail(agent, walkIn);
    expect(await texted(binId)).toEqual(['sold', 'failed']);
    const money = market.settlement.as(user);
    const redirection = { dueId: `${binId}:sale`, accountId: (await money.accounts())[0]?.id ?? '' };
    await isRefused(money.redirectDue(redirection), 'notFound', 'settlement.dueNotFound');

    await market.claim(user, walkIn.phone, number);
    expect(await money.outstanding()).toMatchObject({ amountKobo: 2000_00 });
    await money.redirectDue(redirection);
    await expect.poll(() => standing(user, binId)).toBe('held');
    await market.settlement.as(operator).releaseDue({ dueId: redirection.dueId, reason });
    await expect.poll(() => standing(user, binId)).toBe('paid');
    expect([await market.paidKobo(user), await market.paidKobo(walkIn)]).toEqual([2000_00, 0]);
    expect(await money.myEarnings()).toMatchObject({ owedKobo: 0, paidKobo: 2000_00 });
    expect(await texted(binId)).toEqual(['sold', 'failed']);
    expect((await market.cart.as(agent).receipt({ binId })).account).toBeNull();
    expect(await market.cart.as(agent).regulars()).toMatchObject([{ phone: walkIn.phone, account: null }]);
    const entries = (await market.settlement.as(operator).ledgerReport({ limit: 500 })).items.filter(
      (entry) => entry.binId === binId,
    );
    expect(entries.map(({ payeeId }) => payeeId)).toEqual(Array(2).fill(expect.stringMatching(/^walk-in-/)));
  });

  test('is still retried into the same account after a claim, though not by its claimant as staff', async () => {
    const [agent, insider, walkIn] = [await market.agent(), await market.staff(), newWalkIn()];
    const { binId, number } = await buyAndFail(agent, walkIn);
    await market.claim(insider, walkIn.phone, number);
    const due = { dueId: `${binId}:sale`, reason };
    await isRefused(market.settlement.as(insider).retryDue(due), 'forbidden', 'settlement.ownMoney');
    await market.settlement.as(operator).retryDue(due);
    await expect.poll(() => market.paidKobo(walkIn)).toBe(2000_00);
  });

  test("and is cancelled is told so, and is left out of its claimant's total", async () => {
    const [agent, user, walkIn] = [await market.agent(), await market.person(), newWalkIn()];
    const cancelled = await buyAndFail(agent, walkIn);
    await market.settlement.as(operator).cancelDue({ dueId: `${cancelled.binId}:sale`, reason });
    const voided = await buyAndFail(agent, walkIn);
    await market.cart
      .as(operator)
      .voidSale({ binId: voided.binId, reason, dues: { ...PAY_ALL, sale: 'cancel' } });
    for (const { binId } of [cancelled, voided])
      await expect.poll(() => texted(binId)).toEqual(['sold', 'failed', 'cancelled']);
    await market.claim(user, walkIn.phone, voided.number);
    expect((await market.cart.as(user).sellHistory({})).totals.totalKobo).toBe(0);
  });
});

describe('regulars', () => {
  test("are each agent's own, the most frequent first, and their account serves only their phone", async () => {
    const [agent, rival, often, once] = [
      await market.agent(),
      await market.agent(),
      newWalkIn(),
      newWalkIn(),
    ];
    await buy(agent, often, 1);
    const [{ account = null } = {}] = await market.cart.as(agent).regulars();
    const kept = { kind: 'kept', accountId: account?.accountId ?? '' } as const;
    await market.buyWalkIn(
      agent,
      await market.weighWalkIn(agent, { pet: 1 }, { ...kept, phone: often.phone }),
    );
    await buy(agent, once, 1);
    expect(await market.paidKobo(often)).toBe(500_00);
    expect(await market.cart.as(agent).regulars()).toMatchObject([
      { phone: often.phone, saleCount: 2, account, lastMethod: 'transfer' },
      { phone: once.phone, saleCount: 1 },
    ]);
    expect(await market.cart.as(rival).regulars()).toEqual([]);
    await isRefused(
      market.weighWalkIn(agent, { pet: 1 }, { ...kept, phone: once.phone }),
      'conflict',
      'settlement.keptAccountGone',
    );
  });

  test('lose an erased claimant at once, whose account goes when its transfer can no longer come back', async () => {
    const [agent, user, walkIn] = [await market.agent(), await market.person(), newWalkIn()];
    const { binId, number } = await buy(agent, walkIn);
    await market.claim(user, walkIn.phone, number);
    await market.world.publish(UserErased, { userId: user.userId });
    await market.world.settled();
    expect(await market.cart.as(agent).regulars()).toEqual([]);
    const { walkIn: seen, sale } = await market.cart.as(systemCaller).bin({ binId });
    expect([seen?.transfer, sale?.account]).toEqual([undefined, null]);

    const lastDigits = walkIn.accountNumber.slice(-4);
    await market.settlement.runJob('scrub-accounts');
    expect((await accountsKept(lastDigits)).map((row) => row.phoneFingerprint)).toEqual([undefined]);
    market.world.clock.advance(31 * DAY_MS);
    await market.settlement.runJob('scrub-accounts');
    expect(await accountsKept(lastDigits)).toEqual([]);
  });
});
