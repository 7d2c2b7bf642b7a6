import { BinDelivered, BinReceived, BinSold, BinVoided } from '@tunlo/contracts/cart/events';
import type { Sale } from '@tunlo/contracts/cart/sale';
import { everyItem } from '@tunlo/contracts/page';
import { ledgerAccounts } from '@tunlo/contracts/settlement/chart';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import { sumOf } from '@tunlo/units/money';
import { HOUR_MS } from '@tunlo/units/time';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { CartSale } from './domain/differences.ts';
import { balanceKobo } from './domain/ledger.ts';
import { aLoad, missingKobo } from './domain/sales.fixtures.ts';
import { eventOf, type Market, type Person, reason, startMarket } from './market.fixtures.ts';

const SEED = Number(process.env.SEED ?? 2027);
const SALES = 80;
const FLOAT_KOBO = 1e11;
const FAULTS = ['lose-reply', 'fail', 'reverse', 'down', 'ok', 'slow'] as const;

const stories = fc.sample(
  fc.noBias(
    fc.record({
      seller: fc.nat(7),
      agent: fc.nat(2),
      cash: fc.nat(3).map((n) => n === 0),
      petGrams: fc.oneof(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 1, max: 90_000 })),
      copperGrams: fc.integer({ min: 1, max: 9 }),
      ending: fc.constantFrom('sold', 'delivered', 'received', 'received', 'short', 'voided'),
      /** When each repeat of each of its events is published. */
      moments: fc.array(fc.nat(10_000), { minLength: 6, maxLength: 6 }),
    }),
  ),
  { seed: SEED, numRuns: SALES },
);

type Told = (typeof stories)[number] & { sale: Sale; sellerOf: Person; agentOf: Person };

let market: Market;
beforeAll(async () => {
  market = await startMarket({ VERIFIED_AGENT_LIMIT_NAIRA: '60000' });
  market.sandbox.setBalance(FLOAT_KOBO);
});
afterAll(() => market.stop());

function eventsOf(told: Told[]) {
  const { publish } = market.world;
  const loads = new Map<string, ReturnType<typeof aLoad>>();
  const events = told.flatMap(({ sale, ending, agent, moments }) => {
    const missing = ending === 'short' ? ['pet'] : [];
    const together = told
      .filter((other) => other.agent === agent && other.ending === ending)
      .map((other) => other.sale);
    const load = loads.get(agent + ending) ?? aLoad(together, missing, sale.soldAt);
    loads.set(agent + ending, load);
    const dues = { sale: 'pay', profit: 'cancel', cashAdvance: 'pay' } as const;
    const sent = [() => publish(BinSold, eventOf(sale))];
    if (ending !== 'sold') sent.push(() => publish(BinDelivered, eventOf(sale)));
    if (ending === 'voided') sent.push(() => publish(BinVoided, { ...eventOf(sale), dues }));
    if (ending === 'received' || ending === 'short') {
      sent.push(() =>
        publish(BinReceived, { ...eventOf(sale), load, shortfallKobo: missingKobo(sale, missing) }),
      );
    }
    return [...sent, ...sent].map((send, index) => ({ send, moment: moments[index] ?? 0 }));
  });
  return events.sort((a, b) => a.moment - b.moment);
}

/** What a person has earned, worked out from the stories alone. */
function earnedKobo(person: Person, told: Told[]) {
  return sumOf(told, ({ sale, cash, ending, sellerOf, agentOf }) => {
    if (person === sellerOf) return cash ? 0 : sale.totalKobo;
    if (person !== agentOf || ending === 'sold' || ending === 'delivered') return 0;
    return (cash ? sale.totalKobo : 0) + (ending === 'voided' ? 0 : sale.profitKobo);
  });
}

/** Where the goods and the agents' money stand, worked out from the stories alone. */
function balancesOf(told: Told[]) {
  const sum = (endings: RegExp, koboOf: (one: Told) => number) =>
    sumOf(
      told.filter(({ ending }) => endings.test(ending)),
      koboOf,
    );
  const shortfalls = sum(/short/, ({ sale }) => missingKobo(sale, ['pet']));
  return {
    goodsWithAgents: sum(/sold|delivered/, ({ sale }) => sale.totalKobo),
    goodsReceived: sum(/received|short/, ({ sale }) => sale.totalKobo) - shortfalls,
    shortfalls,
    writtenOff: sum(/voided/, ({ sale }) => sale.totalKobo),
    advancedByAgents: -sum(/sold|delivered/, ({ sale, cash }) => (cash ? sale.totalKobo : 0)),
    storage: sum(/received|short|voided/, ({ sale }) => sale.profitKobo),
    duesWithheld: -sum(/voided/, ({ sale }) => sale.profitKobo),
  };
}

/** Does what an operator would: lifts every hold, and retries what has failed for good. */
async function clearTheDesk() {
  const operator = market.operator();
  for (const { id } of (await operator.heldLoads({})).items)
    await operator.releaseLoad({ loadId: id, reason });
  for (const agentId of new Set(
    (await operator.duesByStatus({ status: 'held', limit: 500 })).items.map((due) => due.agentId),
  )) {
    await operator.setAgentLimit({ agentId, limitKobo: FLOAT_KOBO });
  }
  await market.pass(6 * HOUR_MS);
  const failed = (await operator.duesByStatus({ status: 'failed', limit: 500 })).items;
  for (const due of failed.filter(({ retryAt }) => !retryAt))
    await operator.retryDue({ dueId: due.id, reason });
  const { dues } = await operator.position();
  return dues.held.count + dues.failed.count + dues.paying.count;
}

test(`random sales are each paid exactly once, whatever the events and the provider do (seed ${SEED})`, async () => {
  const { sandbox } = market;
  const sellers = await Promise.all(Array.from({ length: 8 }, () => market.person()));
  const agents = await Promise.all(Array.from({ length: 3 }, () => market.agent()));
  const told = stories.map((story): Told => {
    const [sellerOf, agentOf] = [sellers[story.seller] as Person, agents[story.agent] as Person];
    const sale = market.saleOf(story.cash ? null : sellerOf, agentOf, [
      ['pet', story.petGrams / 1000, 253],
      ['copper', story.copperGrams / 1000, 8000],
    ]);
    return { ...story, sale, sellerOf, agentOf };
  });

  const events = eventsOf(told);
  const handled = () => market.service().db.collection('handled_events').countDocuments();
  const total = (await handled()) + events.length;
  for (let round = 0; events.length > 0; round += 1) {
    sandbox.setFaults({ transfer: FAULTS[round % FAULTS.length], webhook: 'repeat' });
    await Promise.all(events.splice(0, 30).map(({ send }) => send()));
    await expect.poll(handled).toBe(total - events.length);
    await market.pass(HOUR_MS / 30);
  }
  sandbox.setFaults({ transfer: 'ok' });
  await expect.poll(clearTheDesk).toBe(0);

  const transfers = sandbox.transfers();
  expect(new Set(transfers.map(({ status }) => status))).toEqual(new Set(['success', 'failed', 'reversed']));
  let waitingKobo = 0;
  for (const person of [...sellers, ...agents]) {
    const paid = transfers.filter(
      (one) => one.account_number === person.accountNumber && one.status === 'success',
    );
    const { owedKobo, paidKobo } = await market.as(person).myEarnings();
    expect(sumOf(paid, ({ amount }) => amount)).toBe(paidKobo);
    expect(paidKobo + owedKobo).toBe(earnedKobo(person, told));
    expect(owedKobo).toBeLessThan(100_00);
    waitingKobo += owedKobo;
  }
  for (const agent of agents) {
    const unreceived = told.filter(
      (one) => one.agentOf === agent && !one.cash && /sold|delivered|voided/.test(one.ending),
    );
    const paid = await Promise.all(unreceived.map(({ sale }) => market.dueOf(sale)));
    const exposureKobo = sumOf(paid, (due) => (due?.status === 'paid' ? due.amountKobo : 0));
    expect(await market.moneyOf(agent)).toMatchObject({ exposureKobo });
  }

  const entries: LedgerEntry[] = [];
  for await (const entry of everyItem((cursor) => market.operator().ledgerReport({ cursor, limit: 200 })))
    entries.push(entry);
  const { balancesKobo, floatKobo, owedToAgentsKobo, owedToSellersKobo } = await market.operator().position();
  expect(balancesKobo).toEqual(
    Object.fromEntries(ledgerAccounts.map((name) => [name, balanceKobo(entries, name)])),
  );
  expect(balancesKobo).toMatchObject(balancesOf(told));
  const sentKobo = sumOf(transfers, ({ status, amount }) => (status === 'success' ? amount : 0));
  expect(balancesKobo.providerFees).toBe(FLOAT_KOBO - (floatKobo ?? 0) - sentKobo);
  expect(FLOAT_KOBO + balancesKobo.float).toBe(floatKobo);
  expect(owedToSellersKobo + owedToAgentsKobo).toBe(waitingKobo);

  const cart = told.map(
    ({ sale, ending }): CartSale => ({ sale, status: ending === 'short' ? 'received' : ending }),
  );
  expect(await market.reconcile(cart)).toMatchObject({
    differences: [],
    salesChecked: SALES,
    transfersChecked: transfers.length,
  });
}, 300_000);
