import { FIRST_DEPOT_ID } from '@tunlo/contracts/agent/depots';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { reason } from '../market.fixtures.ts';
import { done, once, startTrade, type Trade, waiting } from './selling.fixtures.ts';
import { depotsIn } from './stock.fixtures.ts';

let trade: Trade;
let depots: ReturnType<typeof depotsIn>;

beforeAll(async () => {
  trade = await startTrade({ PAYOUT_PROVIDER: 'manual' });
  depots = depotsIn(trade.market);
});
afterAll(() => trade.market.stop());

const cancelling = ({ id: dispatchId }: { id: string }) => ({ ...once(), dispatchId, reason });
const cancel = async (dispatch: { id: string }) =>
  done(await trade.office().cancelDispatch(cancelling(dispatch)));
const marginOf = async (productId: string) =>
  (await trade.office().margins({})).rows.find(({ product }) => product?.id === productId);

test('a dispatch at the wrong price is cancelled and made again, and its tonnage counts once', async () => {
  const { office } = trade;
  await trade.stock([['pet', 100, 250]]);
  await trade.stock([['pet', 100, 300]]);
  const slip = await trade.dispatch([['pet', 200, 40]]);
  const command = cancelling(slip);
  const [cancelled, again] = await Promise.all([1, 2].map(() => office().cancelDispatch(command).then(done)));
  expect(again).toEqual(cancelled);
  expect(cancelled).toMatchObject({
    ...{ status: 'cancelled', totalKobo: 8600_00, outstandingKobo: 0, marginKobo: 0 },
    creditNotes: [{ number: 1, netKobo: 8000_00, vatKobo: 600_00 }],
  });
  await expect(cancel(slip)).rejects.toMatchObject({ code: 'settlement.selling.alreadyCancelled' });
  expect(await depots.stockOf(FIRST_DEPOT_ID)).toEqual({ pet: [200, 55_000] });
  expect((await office().quoteDispatch(trade.order([['pet', 200, 400]]))).doubts).toEqual([]);

  const real = await trade.dispatch([['pet', 200, 400]]);
  expect(real).toMatchObject({ invoiceNumber: 2, costKobo: 55_000_00 });
  const whole = { weightGrams: 200_000, valueKobo: 55_000_00 };
  expect((await office().massBalance({})).total).toMatchObject({ received: whole, dispatched: whole });
  expect(await marginOf('pet')).toMatchObject({ weightGrams: 200_000, marginKobo: 25_000_00 });
  expect(await office().trace({ token: slip.traceToken })).toMatchObject({
    ...{ cancelledOn: expect.any(String), weightGrams: 0, origins: [], sellerCount: 0 },
  });
  expect((await office().tracedLoads({ token: slip.traceToken })).items).toEqual([]);
  expect(await office().trace({ token: real.traceToken })).toMatchObject({
    materials: [{ untracedGrams: 0 }],
  });
  const { items } = await office().stockMovements({ depotId: FIRST_DEPOT_ID });
  expect(items.filter(({ isReturn }) => isReturn)).toMatchObject([
    { ...whole, invoiceNumber: 1, note: reason },
  ]);
  expect(await trade.differences()).toEqual([]);
});

test.for([
  { what: 'partly', netKobo: 500_00, notes: 2 },
  { what: 'wholly', netKobo: 6000_00, notes: 1 },
])('an invoice that was paid and $what credited is owed back, and leaves no margin', async (row) => {
  const { office } = trade;
  const [tin, iron] = [`tin ${row.what}`, `iron ${row.what}`];
  await trade.stock([
    [tin, 10, 90],
    [iron, 10, 150],
  ]);
  const sold = await trade.dispatch([
    [tin, 10, 200],
    [iron, 10, 400],
  ]);
  const dispatchId = sold.id;
  await office().recordBuyerPayment({ ...once(), dispatchId, amountKobo: 1000_00, reference: 'TRF 1' });
  await office().creditInvoice({ ...once(), dispatchId, netKobo: row.netKobo, reason });
  const cancelled = await cancel(sold);
  expect(cancelled).toMatchObject({
    status: 'overpaid',
    overpaidKobo: 1000_00,
    creditedKobo: sold.totalKobo,
  });
  expect(cancelled.creditNotes).toHaveLength(row.notes);
  for (const productId of [tin, iron])
    expect(await marginOf(productId)).toMatchObject({ weightGrams: 0, revenueKobo: 0, costKobo: 0 });
  expect(await trade.differences()).toEqual([]);
});

test('past the bound a cancellation waits whole, and weight that came free comes back as free', async () => {
  const [operator, depotId] = [await trade.staff(), await depots.add('Yard')];
  await trade.office().setStaffBound({ staffId: operator.userId, boundKobo: 1000_00 });
  await depots.receive(depotId, [{ lines: [['glass', 100, 250]] }], { glass: 5000 });
  const order = (kg: number) => ({ ...trade.order([['glass', kg, 10]]), depotId });
  const sold = done(await trade.office().dispatchGoods(order(5000)));

  const approval = waiting(await trade.market.as(operator).cancelDispatch(cancelling(sold)));
  expect(approval.amountKobo).toBe(50_000_00);
  expect(await depots.stockOf(depotId)).toEqual({ glass: [0, 0] });
  await trade.office().decideApproval({ approvalId: approval.id, approve: true, reason });
  expect(await depots.stockOf(depotId)).toEqual({ glass: [5000, 25_000] });
  expect(waiting(await trade.market.as(operator).dispatchGoods(order(80))).amountKobo).toBe(20_000_00);
});

test('a closed depot takes no goods, by a move or a cancellation', async () => {
  const depotId = await depots.add('Shut');
  await depots.receive(depotId, [{ lines: [['paper', 10, 50]] }]);
  await depots.move(depotId, FIRST_DEPOT_ID, { paper: 5 });
  const sold = done(await trade.office().dispatchGoods({ ...trade.order([['paper', 5, 80]]), depotId }));
  await depots.close(depotId, 'Shut');
  const closed = { code: 'stock.depotClosed' };
  await expect(cancel(sold)).rejects.toMatchObject(closed);
  await expect(depots.move(FIRST_DEPOT_ID, depotId, { paper: 1 })).rejects.toMatchObject(closed);
  const { items } = await trade.office().stockMovements({ depotId: FIRST_DEPOT_ID, productId: 'paper' });
  expect(items).toMatchObject([{ otherDepotName: 'Shut' }]);
});

/** 100 kg are bought for ₦25,000 and typed as `typedKg`, and `soldKg` are dispatched. */
async function dispatched(name: string, typedKg: number, soldKg: number) {
  const depotId = await depots.add(name);
  const received = await depots.receive(depotId, [{ lines: [['pet', 100, 250]] }], { pet: typedKg });
  const sold = done(await trade.office().dispatchGoods({ ...trade.order([['pet', soldKg, 400]]), depotId }));
  return { depotId, received, sold };
}

test('a receipt is corrected as if a cancelled dispatch had never been', async () => {
  const { depotId, received, sold } = await dispatched('Ten times', 1000, 1000);
  await cancel(sold);
  await depots.correct(received, { pet: 100 });
  expect(await depots.stockOf(depotId)).toEqual({ pet: [100, 25_000] });
});

test.for([
  { typedKg: 100, soldKg: 100, cameKg: 60 },
  { typedKg: 1000, soldKg: 50, cameKg: 100 },
])(
  'once a correction of $typedKg kg has changed its cost, a dispatch stands until that is undone',
  async (row) => {
    const costOfGoods = await depots.balanceOf('costOfGoods');
    const { depotId, received, sold } = await dispatched(`Typed ${row.typedKg}`, row.typedKg, row.soldKg);
    const corrected = await depots.correct(received, { pet: row.cameKg });
    await expect(cancel(sold)).rejects.toMatchObject({ code: 'settlement.selling.correctedSince' });

    const undone = await depots.correct(corrected, { pet: row.typedKg });
    await cancel(sold);
    await depots.correct(undone, { pet: row.cameKg });
    expect(await depots.stockOf(depotId)).toEqual({ pet: [row.cameKg, row.cameKg * 250] });
    expect(await depots.balanceOf('costOfGoods')).toBe(costOfGoods);
  },
);

test('goods that a count has found are not put back again', async () => {
  const { depotId, sold } = await dispatched('Counted', 100, 40);
  await depots.count(depotId, { pet: 100 });
  await expect(cancel(sold)).rejects.toMatchObject({ code: 'settlement.selling.countedSince' });
  expect(await depots.stockOf(depotId)).toEqual({ pet: [100, 25_000] });
});

test('a count that waits is out of date once a dispatch is cancelled', async () => {
  const operator = await trade.staff();
  await trade.office().setStaffBound({ staffId: operator.userId, boundKobo: 1000_00 });
  const { depotId, sold } = await dispatched('Count waits', 100, 40);
  const { id: approvalId } = waiting(await depots.count(depotId, { pet: 50 }, operator));
  await cancel(sold);
  await expect(trade.office().decideApproval({ approvalId, approve: true, reason })).rejects.toMatchObject({
    code: 'stock.countedSince',
  });
});
