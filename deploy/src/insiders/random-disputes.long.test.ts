import { disputeKinds } from '@tunlo/contracts/cart/disputes';
import { awardsTo } from '@tunlo/contracts/cart/money';
import { dischargeWays } from '@tunlo/contracts/settlement/charges';
import { newId } from '@tunlo/service-kit/ids';
import { sumOf } from '@tunlo/units/money';
import { expect, onTestFinished, test } from 'vitest';
import { type Picker, picker, unlessRefused } from './chance.fixtures.ts';
import {
  type Marketplace,
  PAY_ALL,
  type Person,
  reason,
  startMarketplace,
  weights,
} from './marketplace.fixtures.ts';

/** Among the moves of seed 7, one charge takes from the same due twice, which few seeds reach. */
const SEED = Number(process.env.SEED ?? 7);
const MOVES = 80;
const ANY_KOBO = [0, 150_00, 500_00, 3000_00];

/** One agent's trade with one seller, who disagree about much of it. */
type Quarrel = Record<'operator' | 'seller' | 'agent', Person> & {
  market: Marketplace;
  binIds: string[];
  pick: Picker;
};

const saleOf = async ({ market, operator }: Quarrel, binId: string) =>
  (await market.cart.as(operator).bin({ binId })).sale;

async function moneyOfSales(quarrel: Quarrel) {
  const sales = await Promise.all(quarrel.binIds.map((binId) => saleOf(quarrel, binId)));
  return sales.flatMap((sale) => (sale ? { ...sale.money, method: sale.payment.method } : []));
}

const pickRecent = ({ binIds, pick }: Quarrel) => pick(binIds.slice(-3));

async function sell({ market, seller, agent, binIds, pick }: Quarrel) {
  binIds.push(await market.sell(seller, agent, { pet: 10 }, pick(['cash', 'transfer'])));
}

async function open(quarrel: Quarrel) {
  const { market, seller, agent, pick } = quarrel;
  const report = { binId: pickRecent(quarrel), kind: pick(disputeKinds), text: reason };
  return market.cart.as(pick([seller, seller, agent])).openDispute(report);
}

async function uphold(quarrel: Quarrel) {
  const { market, operator, pick } = quarrel;
  const { id: disputeId } = await open(quarrel);
  const sums = {
    paySellerKobo: pick(ANY_KOBO),
    payAgentKobo: pick([0, 0, 150_00]),
    chargeAgentKobo: pick(ANY_KOBO),
  };
  await market.cart.as(operator).decideDispute({ disputeId, outcome: 'upheld', reason, ...sums });
}

async function rejectAll({ market, operator, seller, binIds }: Quarrel) {
  for (const binId of binIds) {
    const { disputes } = await market.cart.as(seller).saleDisputes({ binId });
    for (const { id: disputeId } of disputes.filter(({ status }) => status === 'open'))
      await market.cart.as(operator).decideDispute({ disputeId, outcome: 'rejected', reason });
  }
}

async function releaseLoads({ market, operator }: Quarrel) {
  const money = market.settlement.as(operator);
  for (const { id: loadId } of (await money.heldLoads({})).items) await money.releaseLoad({ loadId, reason });
}

const addAccount = ({ market, agent }: Quarrel) =>
  market.settlement
    .as(agent)
    .addAccount({ bank: 'GTBank', accountNumber: agent.accountNumber, accountName: 'Ada Eze' });

const moves: Record<string, (quarrel: Quarrel) => Promise<unknown>> = {
  sell,
  sellMore: sell,
  open,
  uphold,
  upholdMore: uphold,
  rejectAll,
  releaseLoads,
  receive: async (quarrel) =>
    quarrel.market.cart.as(quarrel.operator).receive({ binIds: [pickRecent(quarrel)] }),
  receiveShort: async (quarrel) =>
    quarrel.market.cart
      .as(quarrel.operator)
      .receive({ binIds: [pickRecent(quarrel)], materials: weights({ pet: quarrel.pick([0, 5, 9]) }) }),
  async void(quarrel) {
    const dues = { ...PAY_ALL, ...quarrel.pick([{}, { profit: 'cancel', cashAdvance: 'cancel' } as const]) };
    await quarrel.market.cart.as(quarrel.operator).voidSale({ binId: pickRecent(quarrel), reason, dues });
  },
  async withhold({ market, operator, pick }) {
    const money = market.settlement.as(operator);
    const { id: dueId, amountKobo } = pick((await money.duesByStatus({ status: 'held' })).items);
    await money.releaseDue({ dueId, payKobo: pick([0, Math.floor(amountKobo / 2)]), reason });
  },
  async discharge(quarrel) {
    const { market, operator, pick } = quarrel;
    const binId = pickRecent(quarrel);
    const { disputeId } = pick((await saleOf(quarrel, binId))?.money.charges ?? []);
    const request = { binId, disputeId, way: pick(dischargeWays), amountKobo: 100_00, reason };
    await market.settlement.as(operator).discharge({ ...request, commandId: newId() });
  },
};

test(`whatever is disputed and charged, each side is paid what the sales say (seed ${SEED})`, async () => {
  const market = await startMarketplace({ VERIFIED_AGENT_LIMIT_NAIRA: '100000' });
  onTestFinished(market.stop);
  const [operator, seller, agent] = [await market.staff(), await market.person(), await market.agent()];
  const quarrel: Quarrel = { market, operator, seller, agent, binIds: [], pick: picker(SEED, 10 * MOVES) };
  const agents = market.settlement.as(agent);
  const story: string[] = [];

  // With no account the agent's dues stay unpaid, where a charge can come back to them.
  for (const { id: accountId } of await agents.accounts()) await agents.deleteAccount({ accountId });
  for (let turn = 0; turn < MOVES; turn++) {
    if (turn === MOVES - 20) await addAccount(quarrel);
    const [name, move] = quarrel.pick(Object.entries(moves));
    if (await unlessRefused(move(quarrel))) story.push(name);
    await market.world.settled();
  }
  await rejectAll(quarrel);
  await releaseLoads(quarrel);
  // It is larger than all the charges, and takes any sum under the least transfer with it.
  quarrel.binIds.push(await market.sell(seller, agent, { pet: 300 }, 'cash'));
  quarrel.binIds.push(await market.sell(seller, agent, { pet: 10 }));
  for (const binId of quarrel.binIds)
    await unlessRefused(market.cart.as(operator).receive({ binIds: [binId] }));

  const paid = { seller: await market.paidKobo(seller), agent: await market.paidKobo(agent) };
  const sales = await moneyOfSales(quarrel);
  const awardedKobo = (side: 'seller' | 'agent') =>
    sumOf(
      sales.flatMap((money) => awardsTo(side, money)),
      (award) => award.paidKobo,
    );
  expect(paid, story.join(', ')).toEqual({
    seller:
      sumOf(sales, (money) => (money.method === 'cash' ? 0 : money.seller.paidKobo)) + awardedKobo('seller'),
    agent: sumOf(sales, (money) => money.agent?.paidKobo ?? 0) + awardedKobo('agent'),
  });
  const charges = sales.flatMap((money) => money.charges ?? []);
  expect(charges.length, 'the run must make charges').toBeGreaterThan(0);
  expect(sumOf(charges, (charge) => charge.owedKobo)).toBe(0);
  const { balancesKobo } = await market.settlement.as(operator).position();
  expect(balancesKobo, story.join(', ')).toMatchObject({
    owedByAgents: 0,
    owedToAgents: 0,
    owedToSellers: 0,
  });
  expect(await market.differences(operator)).toEqual([]);
}, 300_000);
