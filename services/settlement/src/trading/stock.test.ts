import { randomUUID } from 'node:crypto';
import { FIRST_DEPOT_ID } from '@tunlo/contracts/agent/depots';
import { StaffChanged } from '@tunlo/contracts/auth/events';
import { newCaller } from '@tunlo/testing/world';
import { DAY_MS, lagosDay } from '@tunlo/units/time';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Market, reason, startMarket } from '../market.fixtures.ts';
import { depotsIn, type Received } from './stock.fixtures.ts';
import { stockEarlierLoads } from './store/stock-earlier-loads.ts';

let market: Market;
let depots: ReturnType<typeof depotsIn>;

beforeAll(async () => {
  market = await startMarket({ PAYOUT_PROVIDER: 'manual' });
  depots = depotsIn(market);
});
afterAll(() => market.stop());

const refused = (name: string) => ({ code: `stock.${name}` });
const pet = (kg: number, naira = 250) => ({ lines: [['pet', kg, naira]] as [string, number, number][] });
const rowsOf = (name: string) => market.service().db.collection<{ _id: string }>(name);
const asSold = ({ sales }: Received) => sales.map((sale) => ({ sale, status: 'received' as const }));

async function expectLedgerToAgree() {
  const totals = await market.operator().stockTotals();
  expect(totals.reduce((sum, { valueKobo }) => sum + valueKobo, 0) / 100).toBe(
    await depots.balanceOf('goodsReceived'),
  );
}

test('earlier loads migrate into the first depot, whose first count of each material is no loss', async () => {
  const short = await depots.receive(
    undefined,
    [
      pet(60),
      {
        lines: [
          ['pet', 40, 250],
          ['tin', 10, 90],
        ],
      },
    ],
    { pet: 80 },
  );
  await depots.correct(short, { pet: 90, tin: 12 });
  const [stock, ledger] = [await depots.stockOf(FIRST_DEPOT_ID), await rowsOf('entries').find().toArray()];
  expect(stock).toEqual({ pet: [90, 22_500], tin: [12, 900] });

  await stockEarlierLoads.run(market.service().db);
  expect(await depots.stockOf(FIRST_DEPOT_ID)).toEqual(stock);
  expect(await rowsOf('entries').find().toArray()).toEqual(ledger);
  expect(await market.operator().stockTotals()).toMatchObject([{ openingCount: 2 }]);

  const { id: buyerId } = await market
    .operator()
    .addBuyer({ commandId: 'buyer', name: 'Alkem', address: 'Apapa' });
  const order = {
    depotId: FIRST_DEPOT_ID,
    buyerId,
    items: [{ productId: 'pet', weightGrams: 1000, koboPerKg: 400_00 }],
  };
  const doubts = async () => (await market.operator().quoteDispatch(order)).doubts.map(({ code }) => code);
  expect(await doubts()).toContain('settlement.selling.notCounted');
  await depots.count(FIRST_DEPOT_ID, { pet: 10 });
  expect(await doubts()).not.toContain('settlement.selling.notCounted');
  await depots.count(FIRST_DEPOT_ID, { pet: 8 });
  expect(await depots.balanceOf('openingEquity')).toBe(20_000);
  expect(await depots.balanceOf('countDifferences')).toBe(500);
  expect(await market.operator().stockTotals()).toMatchObject([{ openingCount: 1 }]);
  expect((await market.reconcile(asSold(short))).differences).toEqual([]);
});

test('a load comes to the same stock when its correction overtakes some of its bins', async () => {
  const depotId = await depots.add('Ikeja');
  const load = depots.loadOf(depotId, [pet(10), pet(10, 300), { lines: [['tin', 3, 90]] }], { pet: 5 });
  await depots.announce(load, load.sales.slice(1, 2));
  await expectLedgerToAgree();
  await depots.correct(load, { pet: 22, tin: 2 });
  await depots.announce(load, load.sales.toReversed());
  expect(await depots.stockOf(depotId)).toEqual({ pet: [22, 5500], tin: [2, 180] });
  await expectLedgerToAgree();
});

test('moves and counts keep the value whole, happen once, and balance for any period', async () => {
  const [from, to] = [await depots.add('Kano'), await depots.add('Aba')];
  const of = (kg: number, naira: number) => ({ weightGrams: kg * 1000, valueKobo: naira * 100 });
  const balance = async (days: object) =>
    (await market.operator().massBalance({ depotId: from, ...days })).total;
  const first = await depots.receive(from, [pet(100)]);
  await depots.receive(from, [pet(100, 300)]);
  const firstDay = lagosDay(market.world.clock.now());
  market.world.clock.advance(40 * DAY_MS);
  const today = lagosDay(market.world.clock.now());

  const commandId = randomUUID();
  const moves = await Promise.all(
    [1, 2].map(() => depots.move(from, to, { pet: 150 }, undefined, commandId)),
  );
  expect(moves[0]).toEqual(moves[1]);

  // Only 50 kg are left to take 90 from, and to mend the slip brings back no more than those.
  const slip = await depots.correct(first, { pet: 10 });
  expect(await depots.stockOf(from)).toEqual({ pet: [0, 0] });
  expect(await depots.balanceOf('costOfGoods')).toBe(13_750 - 22_500);
  expect(await balance({})).toMatchObject({ received: of(110, 32_500), counted: of(40, 8750) });
  await depots.correct(slip, { pet: 100 });
  expect(await depots.stockOf(from)).toEqual({ pet: [50, 13_750] });
  expect(await depots.balanceOf('costOfGoods')).toBe(0);

  await depots.count(from, { pet: 48 });
  expect(await depots.stockOf(from)).toEqual({ pet: [48, 13_200] });
  expect(await depots.stockOf(to)).toEqual({ pet: [150, 41_250] });
  await expect(depots.move(from, to, { pet: 48.001 })).rejects.toMatchObject(refused('notEnough'));
  await expect(depots.move(from, from, { pet: 1 })).rejects.toMatchObject(refused('sameDepot'));
  await expect(depots.count(from, { gold: 1 })).rejects.toMatchObject(refused('unknownMaterial'));
  const stale = {
    commandId: 'stale',
    depotId: from,
    items: [{ productId: 'pet', weightGrams: 1, seenGrams: 50_000 }],
    reason,
  };
  await expect(market.operator().countStock(stale)).rejects.toMatchObject(refused('changedSinceSeen'));

  expect(await balance({ to: firstDay })).toMatchObject({
    opening: of(0, 0),
    received: of(200, 55_000),
    closing: of(200, 55_000),
  });
  expect(await balance({ from: today, to: today })).toEqual({
    opening: of(200, 55_000),
    received: of(0, 0),
    dispatched: of(0, 0),
    moved: of(-150, -41_250),
    counted: of(-2, -550),
    closing: of(48, 13_200),
  });

  expect(await balance({})).toMatchObject({ received: of(200, 55_000), counted: of(-2, -550) });
  await expectLedgerToAgree();
  const { items } = await market.operator().stockMovements({ depotId: from, productId: 'pet' });
  expect(items.reduce((sum, { weightGrams }) => sum + weightGrams, 0)).toBe(48_000);
});

test('a clerk works at their own depots, and past their bound a write-down or a move waits', async () => {
  const [clerk, unassigned, approver] = [newCaller('clerk'), newCaller('clerk'), newCaller('operator')];
  const [own, other] = [await depots.add('Jos', [clerk]), await depots.add('Ojo')];
  for (const { userId: id, staff: role } of [clerk, approver])
    await market.world.publish(StaffChanged, { appointment: { id, version: 1, role, byId: null } });
  await depots.receive(own, [pet(100)]);
  await market.as(approver).setStaffBound({ staffId: clerk.userId, boundKobo: 1000_00 });

  await expect(depots.count(other, { pet: 0 }, clerk)).rejects.toMatchObject(refused('notYourDepot'));
  await expect(market.as(clerk).depotStock({ depotId: other })).rejects.toMatchObject(
    refused('notYourDepot'),
  );
  expect(await market.as(clerk).stockTotals()).toMatchObject([{ depotId: own }]);
  expect(await market.as(unassigned).stockTotals()).toMatchObject([{ depotId: FIRST_DEPOT_ID }]);

  expect(await depots.move(own, other, { pet: 4 }, clerk)).toMatchObject({ status: 'done' });
  const waiting = [
    await depots.move(own, other, { pet: 6 }, clerk),
    await depots.count(own, { pet: 86 }, clerk),
    await depots.count(own, { pet: 86 }, clerk),
  ].flatMap((outcome) => (outcome.status === 'waiting' ? outcome.approval : []));
  expect(waiting.map(({ amountKobo }) => amountKobo)).toEqual([1500_00, 2500_00, 2500_00]);
  expect(await depots.stockOf(own)).toEqual({ pet: [96, 24_000] });

  const approve = (index: number) =>
    market.as(approver).decideApproval({ approvalId: waiting[index]?.id ?? '', approve: true, reason });
  await approve(0);
  await approve(1);
  await expect(approve(2)).rejects.toMatchObject(refused('countedSince'));
  expect(await depots.stockOf(own)).toEqual({ pet: [80, 20_000] });
  await expectLedgerToAgree();
});

test('reconciliation finds a lost movement, and stock that the ledger does not have', async () => {
  const depotId = await depots.add('Warri');
  const received = await depots.receive(depotId, [pet(10), pet(5)]);
  const found = async () =>
    (await market.reconcile(asSold(received))).differences
      .map(({ code }) => code)
      .filter((code) => code.startsWith('stock.'));
  expect(await found()).toEqual([]);
  await rowsOf('stock_movements').deleteMany({ sourceId: received.load.id });
  expect(await found()).toEqual(['stock.difference.load', 'stock.difference.holding']);
  await rowsOf('stock').updateOne({ _id: `${depotId}:pet` }, { $inc: { valueKobo: 1 } });
  await rowsOf('stock_intakes').deleteOne({ _id: received.load.id });
  expect(await found()).toEqual(
    ['saleNotInStock', 'saleNotInStock', 'holding', 'ledger'].map((name) => `stock.difference.${name}`),
  );
});
