import { StaffChanged } from '@tunlo/contracts/auth/events';
import type { Caller, StaffRole } from '@tunlo/contracts/caller';
import { BinReceived, BinVoided } from '@tunlo/contracts/cart/events';
import type { Sale } from '@tunlo/contracts/cart/sale';
import { newCaller } from '@tunlo/testing/world';
import { sumOf } from '@tunlo/units/money';
import { DAY_MS, HOUR_MS } from '@tunlo/units/time';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { aLoad } from './domain/sales.fixtures.ts';
import { eventOf, type Market, type Person, reason, refusal, startMarket, why } from './market.fixtures.ts';

let market: Market;
let colleague: Caller;
let appointments = 0;

beforeAll(async () => {
  market = await startMarket({ STAFF_DAILY_LIMIT_NAIRA: '3000', VERIFIED_AGENT_LIMIT_NAIRA: '5000' });
  colleague = await staff();
});
afterAll(() => market.stop());

async function staff(role: StaffRole = 'operator', by?: Caller): Promise<Caller> {
  const caller = newCaller(role);
  const appointment = { id: caller.userId, version: ++appointments, role, byId: by?.userId ?? null };
  await market.world.publish(StaffChanged, { appointment });
  await market.world.settled();
  return caller;
}

async function receive({ userId: receiverId }: Caller, ...sales: Sale[]) {
  const load = { ...aLoad(sales, [], market.world.clock.now()), receiverId };
  for (const sale of sales)
    await market.world.publish(BinReceived, { ...eventOf(sale), load, shortfallKobo: 0 });
  await market.world.settled();
}

const askedBy = async ({ userId }: Caller) =>
  (await market.as(colleague).approvals({})).items.filter(({ askedById }) => askedById === userId);

async function decide(asker: Caller, approve: boolean, by = colleague) {
  const [{ id: approvalId = '' } = {}] = await askedBy(asker);
  return market.as(by).decideApproval({ approvalId, approve, reason });
}

async function paidKobo(payee: Person) {
  await market.world.settled();
  return sumOf(market.transfersTo(payee), ([amountKobo]) => Number(amountKobo));
}

describe('past the bound of ₦3,000', () => {
  test('only the excess of a load waits, as one approval, and another operator lets it go once', async () => {
    const [operator, agent] = [await staff(), await market.agent()];
    const sales = [market.saleOf(null, agent), market.saleOf(null, agent), market.saleOf(null, agent)];
    await receive(operator, ...sales);
    expect(await paidKobo(agent)).toBe(3000_00);
    const [approval] = await askedBy(operator);
    expect(await askedBy(operator)).toMatchObject([
      { action: 'receipt', amountKobo: 5100_00, obstacle: null },
    ]);
    expect(await market.alerts()).toEqual(['approval']);
    expect((await market.operator().position()).approvalCount).toBe(1);

    const decision = { approvalId: `${approval?.id}`, approve: true, reason };
    await expect(market.as(operator).decideApproval(decision)).rejects.toMatchObject(refusal('approvalOwn'));
    await Promise.all([1, 2, 3].map(() => market.as(colleague).decideApproval(decision)));
    await expect(market.as(colleague).decideApproval({ ...decision, approve: false })).rejects.toMatchObject(
      refusal('approvalDecided'),
    );
    expect(await paidKobo(agent)).toBe(8100_00);
    expect(await market.audited()).toEqual(['approved']);
    expect((await market.reconcile(sales.map((sale) => ({ sale, status: 'received' })))).differences).toEqual(
      [],
    );
  });

  test("a receipt holds the agent's profit first, and leaves the rest of the excess in their exposure", async () => {
    const [clerk, agent] = [await staff('clerk'), await market.agent()];
    await receive(clerk, await market.sell(await market.person(), agent, [['pet', 20, 250]]));
    expect(await market.moneyOf(agent)).toMatchObject({ heldKobo: 400_00, exposureKobo: 2000_00 });
    await decide(clerk, true);
    expect(await paidKobo(agent)).toBe(400_00);
    expect(await market.moneyOf(agent)).toMatchObject({ heldKobo: 0, exposureKobo: 0 });
  });

  test('releases that race share one bound, which comes back after 24 hours', async () => {
    const [operator, seller, agent] = [await staff(), await market.person(), await market.agent(false)];
    const sales = [
      await market.sell(seller, agent),
      await market.sell(seller, agent),
      await market.sell(seller, agent),
    ];
    const release = (dueId: string) => market.as(operator).releaseDue({ dueId, reason });
    await Promise.all(sales.map(({ binId }) => release(`${binId}:sale`)));
    expect(await paidKobo(seller)).toBe(3000_00);
    const held = async () => (await market.as(seller).myDues({ unpaidOnly: true })).items.map(({ id }) => id);

    await market.pass(DAY_MS - HOUR_MS);
    for (const dueId of await held()) await release(dueId);
    expect(await paidKobo(seller)).toBe(3000_00);
    await market.pass(HOUR_MS);
    for (const dueId of await held()) await release(dueId);
    expect(await paidKobo(seller)).toBe(6000_00);
    expect(await askedBy(operator)).toMatchObject([{ amountKobo: 1500_00 }]);
  });

  test('a void pays up to it, and a refusal leaves the rest held', async () => {
    const [operator, seller, agent] = [await staff(), await market.person(), await market.agent(false)];
    const sale = await market.sell(seller, agent, [['pet', 20, 250]]);
    const dues = { sale: 'pay', profit: 'pay', cashAdvance: 'pay' } as const;
    await market.world.publish(BinVoided, { ...eventOf(sale), dues, staffId: operator.userId });
    await market.world.settled();
    expect(await decide(operator, false)).toMatchObject({
      action: 'void',
      amountKobo: 2400_00,
      status: 'refused',
    });
    await market.pass(DAY_MS);
    expect([await paidKobo(seller), await paidKobo(agent)]).toEqual([3000_00, 0]);
    expect((await market.as(seller).myDues({ unpaidOnly: true })).items).toMatchObject([
      { amountKobo: 2000_00, status: 'held', reason: why('unapproved') },
    ]);
    expect(await market.moneyOf(agent)).toMatchObject({ exposureKobo: 3000_00 });
  });

  test('none of an exposure is cleared until it is approved', async () => {
    const [operator, agent] = [await staff(), await market.agent()];
    const { binId } = await market.sell(await market.person(), agent, [['pet', 20, 250]]);
    await market.as(operator).clearExposure({ binId, reason });
    expect(await market.moneyOf(agent)).toMatchObject({ exposureKobo: 5000_00 });
    expect(await market.operator().staffBound({ staffId: operator.userId })).toMatchObject({ usedKobo: 0 });
    await decide(operator, true);
    expect(await market.moneyOf(agent)).toMatchObject({ exposureKobo: 0 });
  });

  test('a verification or a new limit raises the limit as far as the bound, and a fall ends the wait', async () => {
    const [operator, agent] = [await staff(), await market.agent(false)];
    await market.setAgent(agent, { version: 2, vouchedById: operator.userId });
    await market.setAgent(agent, { version: 3, vouchedById: operator.userId });
    expect(await market.moneyOf(agent)).toMatchObject({ limitKobo: 3000_00, unapprovedLimitKobo: 2000_00 });
    const sale = await market.sell(await market.person(), agent, [['pet', 20, 250]]);
    expect(await market.statusOf(sale)).toBe('held');
    expect(await decide(operator, true)).toMatchObject({ action: 'verification', amountKobo: 2000_00 });
    await market.world.settled();
    expect(await market.statusOf(sale)).toBe('paid');

    const setLimit = (limitKobo: number) =>
      market.as(operator).setAgentLimit({ agentId: agent.userId, limitKobo });
    await setLimit(9000_00);
    expect(await setLimit(8000_00)).toMatchObject({ limitKobo: 5000_00 });
    expect(await askedBy(operator)).toMatchObject([{ action: 'limit', amountKobo: 3000_00 }]);
    expect(await setLimit(4000_00)).toMatchObject({ limitKobo: 4000_00, unapprovedLimitKobo: 0 });
    expect(await askedBy(operator)).toEqual([]);
  });
});

describe('a limit and a suspension', () => {
  test.for([
    ['within', 3000_00, []],
    ['past', 1000_00, [{ action: 'reinstatement', amountKobo: 2000_00 }]],
  ] as const)(
    "a rise made meanwhile stays its maker's, after a reinstatement %s the bound",
    async ([, boundKobo, asked]) => {
      const [planter, honest, agent] = [await staff(), await staff(), await market.agent(false)];
      await market.as(colleague).setStaffBound({ staffId: honest.userId, boundKobo });
      await market.setAgent(agent, { version: 2, verified: false, suspended: true });
      await market.as(planter).setAgentLimit({ agentId: agent.userId, limitKobo: 900_000_00 });
      await market.setAgent(agent, { version: 3, verified: false, vouchedById: honest.userId });
      expect(await market.moneyOf(agent)).toMatchObject({ limitKobo: boundKobo });
      expect(await askedBy(honest)).toMatchObject(asked);
      if (asked.length > 0) await decide(honest, true, planter);
      expect(await market.moneyOf(agent)).toMatchObject({ limitKobo: 3000_00 });
      expect(await askedBy(planter)).toMatchObject([{ action: 'limit', amountKobo: 897_000_00 }]);
      await expect(decide(planter, true, planter)).rejects.toMatchObject(refusal('approvalOwn'));
      await decide(planter, true);
      expect(await market.moneyOf(agent)).toMatchObject({ limitKobo: 900_000_00 });
    },
  );

  test('a rise that waits outlasts one', async () => {
    const [operator, agent] = [await staff(), await market.agent(false)];
    await market.setAgent(agent, { version: 2, vouchedById: operator.userId });
    await market.setAgent(agent, { version: 3, suspended: true });
    await market.setAgent(agent, { version: 4, vouchedById: (await staff()).userId });
    expect(await market.moneyOf(agent)).toMatchObject({ limitKobo: 3000_00 });
    expect(await askedBy(operator)).toMatchObject([{ action: 'verification', amountKobo: 2000_00 }]);
  });
});

test('nobody approves a clearance that makes room for their own sale', async () => {
  const [asker, operator, agent] = [await staff(), await staff(), await market.agent()];
  const { binId } = await market.sell(await market.person(), agent, [['pet', 20, 250]]);
  await market.sell({ ...operator, ...(await market.addAccount(operator)) }, agent);
  await market.as(asker).clearExposure({ binId, reason });
  await expect(decide(asker, true, operator)).rejects.toMatchObject(refusal('ownLimit'));
  expect(await market.moneyOf(agent)).toMatchObject({ exposureKobo: 5000_00 });
});

test("what was refused is let out by another operator, and never by the asker's next bound", async () => {
  const [operator, seller, agent] = [await staff(), await market.person(), await market.agent(false)];
  const sale = await market.sell(seller, agent, [['pet', 20, 250]]);
  await market.as(operator).releaseDue({ dueId: `${sale.binId}:sale`, reason });
  await decide(operator, false);
  await market.pass(DAY_MS);
  const rest = { dueId: `${sale.binId}:sale:300000`, reason };
  await expect(market.as(operator).releaseDue(rest)).rejects.toMatchObject(refusal('approvalOwn'));
  const dues = { sale: 'pay', profit: 'cancel', cashAdvance: 'cancel' } as const;
  await market.world.publish(BinVoided, { ...eventOf(sale), dues, staffId: operator.userId });
  expect(await paidKobo(seller)).toBe(3000_00);
  await market.as(await staff()).releaseDue(rest);
  expect(await paidKobo(seller)).toBe(5000_00);
});

test('an operator gives a bound to anyone but themselves', async () => {
  const [clerk, agent] = [await staff('clerk'), await market.agent()];
  const give = ({ userId: staffId }: Caller) =>
    market.as(colleague).setStaffBound({ staffId, boundKobo: 1000_00 });
  await expect(give(colleague)).rejects.toMatchObject(refusal('ownBound'));
  await expect(give(agent)).rejects.toMatchObject(refusal('staffNotFound'));
  await give(clerk);
  await receive(clerk, market.saleOf(null, agent));
  expect(await paidKobo(agent)).toBe(1000_00);
});

test('an appointee lets nothing out, and approves nothing, until another operator approves them', async () => {
  const [operator, agent] = [await staff(), await market.agent()];
  const appointee = await staff('operator', operator);
  await receive(appointee, market.saleOf(null, agent));
  expect(await paidKobo(agent)).toBe(0);
  await expect(decide(operator, true, appointee)).rejects.toMatchObject(refusal('staffNotApproved'));
  await expect(decide(appointee, true, operator)).rejects.toMatchObject(refusal('approvalOwn'));
  await expect(
    market.as(appointee).setStaffBound({ staffId: operator.userId, boundKobo: 1e9 }),
  ).rejects.toMatchObject(refusal('staffNotApproved'));

  expect(await decide(operator, true)).toMatchObject({ action: 'appointment', amountKobo: 0 });
  await receive(appointee, market.saleOf(null, agent));
  await decide(appointee, true, operator);
  expect(await paidKobo(agent)).toBe(5400_00);
});
