import type { Caller } from '@tunlo/contracts/caller';
import { MINUTE_MS } from '@tunlo/units/time';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { reason } from '../market.fixtures.ts';
import { done, type Lines, startTrade, type Trade } from './selling.fixtures.ts';
import { depotsIn, type Received } from './stock.fixtures.ts';

let trade: Trade;
let depots: ReturnType<typeof depotsIn>;

beforeAll(async () => {
  trade = await startTrade({ PAYOUT_PROVIDER: 'manual' });
  depots = depotsIn(trade.market);
});
afterAll(() => trade.market.stop());

const pet = (kg: number, naira = 250) => [{ lines: [['pet', kg, naira]] as Lines }];

const dispatch = async (depotId: string, kg: number) =>
  done(await trade.office().dispatchGoods({ ...trade.order([['pet', kg, 400]]), depotId }));

const untracedKg = async ({ traceToken: token }: { traceToken: string }) =>
  (await trade.office().trace({ token })).materials.map(({ untracedGrams }) => untracedGrams / 1000);

async function expectReconciled({ sales }: Received) {
  const { differences } = await trade.market.reconcile(sales.map((sale) => ({ sale, status: 'received' })));
  expect(differences.filter(({ code }) => code.startsWith('stock.'))).toEqual([]);
}

test.for([
  { what: 'too much', typedKg: 100, soldKg: 100, cameKg: 60 },
  { what: 'too little', typedKg: 60, soldKg: 100, cameKg: 100 },
  { what: 'ten times what was sold', typedKg: 1000, soldKg: 100, cameKg: 100 },
])('a receipt of $what, put right by a count and then corrected, is put right once', async (slip) => {
  const { what, typedKg, soldKg, cameKg } = slip;
  const depotId = await depots.add(what);
  const received = await depots.receive(depotId, pet(soldKg), { pet: typedKg });
  await depots.count(depotId, { pet: cameKg });
  await depots.correct(received, { pet: cameKg });
  expect(await depots.stockOf(depotId)).toEqual({ pet: [cameKg, cameKg * 250] });
  expect(await depots.balanceOf('countDifferences')).toBe(0);
  expect((await trade.office().massBalance({ depotId })).total).toMatchObject({
    received: { weightGrams: cameKg * 1000 },
    counted: { weightGrams: 0, valueKobo: 0 },
  });
  expect(await untracedKg(await dispatch(depotId, cameKg))).toEqual([Math.max(0, cameKg - typedKg)]);
  await expectReconciled(received);
});

test('a count that drew on an older load leaves no trace to weight that never arrived', async () => {
  const depotId = await depots.add('Two loads');
  await depots.receive(depotId, pet(100));
  trade.market.world.clock.advance(MINUTE_MS);
  const dearer = await depots.receive(depotId, pet(100, 300));
  await depots.count(depotId, { pet: 160 });
  await depots.correct(dearer, { pet: 60 });
  expect(await depots.stockOf(depotId)).toEqual({ pet: [160, 43_000] });
  expect(await untracedKg(await dispatch(depotId, 160))).toEqual([40]);
});

test('a count from before a receipt does not stand for its correction', async () => {
  const depotId = await depots.add('Counted first');
  await depots.receive(depotId, pet(10));
  await depots.count(depotId, { pet: 10 });
  await depots.correct(await depots.receive(depotId, pet(100)), { pet: 60 });
  expect(await depots.stockOf(depotId)).toEqual({ pet: [70, 17_500] });
});

test.for([
  { naira: 300, kg: 54, left: [4, 1100] },
  { naira: 250, kg: 51, left: [1, 275] },
])('after a dispatch, the ₦$naira load falls to $kg kg at the average', async (row) => {
  const depotId = await depots.add(`Sold from ${row.naira}`);
  const [cheap, dear] = [
    await depots.receive(depotId, pet(100)),
    await depots.receive(depotId, pet(100, 300)),
  ];
  await dispatch(depotId, 150);
  const corrected = await depots.correct(row.naira === 250 ? cheap : dear, { pet: row.kg });
  expect(await depots.stockOf(depotId)).toEqual({ pet: row.left });
  await expectReconciled(corrected);
  await depots.correct(corrected, { pet: 100 });
  expect(await depots.stockOf(depotId)).toEqual({ pet: [50, 13_750] });
});

test('a rise comes in at its own price, whatever has left and come since', async () => {
  const depotId = await depots.add('Rise');
  const short = await depots.receive(depotId, pet(100, 300), { pet: 60 });
  await dispatch(depotId, 60);
  await depots.receive(depotId, pet(100, 100));
  await expectReconciled(await depots.correct(short, { pet: 100 }));
  expect(await depots.stockOf(depotId)).toEqual({ pet: [140, 22_000] });
});

test.for([100, 90, 60])('with %i kg sold, only what a count found is taken back from it', async (soldKg) => {
  const booked = () => Promise.all([depots.balanceOf('costOfGoods'), depots.balanceOf('countDifferences')]);
  const [costOfGoods, countDifferences] = await booked();
  const depotId = await depots.add(`Counted after ${soldKg}`);
  const received = await depots.receive(depotId, pet(100));
  await dispatch(depotId, soldKg);
  await depots.count(depotId, { pet: 0 });
  const counted = await booked();
  const corrected = await depots.correct(received, { pet: 60 });
  expect(await booked()).toEqual([costOfGoods + 15_000, countDifferences]);
  await expectReconciled(await depots.correct(corrected, { pet: 100 }));
  expect(await booked()).toEqual(counted);
});

describe('under a bound of ₦5,000', () => {
  async function bounded(name: string) {
    const [operator, depotId] = [await trade.staff(), await depots.add(name)];
    await trade.office().setStaffBound({ staffId: operator.userId, boundKobo: 5000_00 });
    return { operator, depotId, received: await depots.receive(depotId, pet(100)) };
  }
  const askedBy = async ({ userId }: Caller) =>
    (await trade.office().approvals({})).items.filter(
      ({ askedById, action }) => askedById === userId && action === 'count',
    );
  async function decide(operator: Caller, approve: boolean) {
    const [{ id: approvalId = '' } = {}] = await askedBy(operator);
    await trade.office().decideApproval({ approvalId, approve, reason });
  }

  test('what corrections write off counts, and past the bound the stock and the loss wait', async () => {
    const { operator, depotId, received } = await bounded('Bounded');
    const shortfalls = await depots.balanceOf('shortfalls');
    const within = await depots.correct(received, { pet: 84 }, operator);
    const past = await depots.correct(within, { pet: 1 }, operator);
    expect(await depots.stockOf(depotId)).toEqual({ pet: [84, 21_000] });
    expect(await depots.balanceOf('shortfalls')).toBe(shortfalls + 4000);
    await expectReconciled(past);

    const again = await depots.correct(past, { pet: 76 }, operator);
    expect(await askedBy(operator)).toMatchObject([{ amountKobo: 2000_00, subject: { id: past.load.id } }]);
    await decide(operator, true);
    expect(await depots.stockOf(depotId)).toEqual({ pet: [76, 19_000] });
    expect(await depots.balanceOf('shortfalls')).toBe(shortfalls + 6000);
    await expectReconciled(again);
  });

  test('a count that waits is out of date once a correction has taken the same loss', async () => {
    const { operator, depotId, received } = await bounded('Count waits');
    await depots.count(depotId, { pet: 60 }, operator);
    await depots.correct(received, { pet: 60 });
    await expect(decide(operator, true)).rejects.toMatchObject({ code: 'stock.countedSince' });
    expect(await depots.stockOf(depotId)).toEqual({ pet: [60, 15_000] });
  });

  test('a correction that waits cannot bring goods into a depot that has closed since', async () => {
    const { operator, depotId } = await bounded('Closes');
    const lines: Lines = [
      ['tin', 100, 250],
      ['iron', 10, 50],
    ];
    await depots.correct(await depots.receive(depotId, [{ lines }]), { tin: 1, iron: 11 }, operator);
    await depots.close(depotId, 'Closes');
    await expect(decide(operator, true)).rejects.toMatchObject({ code: 'stock.depotClosed' });
  });

  test('a refused write-off leaves the stock, and correcting it back leaves the books as they were', async () => {
    const { operator, depotId, received } = await bounded('Refused');
    const shortfalls = await depots.balanceOf('shortfalls');
    const refused = await depots.correct(received, { pet: 1 }, operator);
    await decide(operator, false);
    const nudged = await depots.correct(refused, { pet: 2 }, operator);
    expect(await askedBy(operator)).toMatchObject([{ amountKobo: 24_500_00 }]);
    await expectReconciled(await depots.correct(nudged, { pet: 100 }, operator));
    expect(await askedBy(operator)).toEqual([]);
    expect(await depots.stockOf(depotId)).toEqual({ pet: [100, 25_000] });
    expect(await depots.balanceOf('shortfalls')).toBe(shortfalls);
  });
});
