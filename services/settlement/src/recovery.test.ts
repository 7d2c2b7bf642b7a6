import { BinSold } from '@tunlo/contracts/cart/events';
import type { Sale } from '@tunlo/contracts/cart/sale';
import { MINUTE_MS } from '@tunlo/units/time';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { eventOf, type Market, type Person, reason, startMarket, why } from './market.fixtures.ts';

let market: Market;
let agent: Person;
let seller: Person;

beforeEach(async () => {
  market = await startMarket();
  [agent, seller] = [await market.agent(), await market.person()];
});
afterEach(() => market.stop());

async function sellAgain(sale: Sale) {
  await market.world.publish(BinSold, eventOf(sale));
  await market.world.settled();
  await market.pass(0);
}

test('reconciliation names each difference that is planted', async () => {
  const sell = () => market.sell(seller, agent);
  const [altered, forgotten, unreceived, unpaid] = [await sell(), await sell(), await sell(), await sell()];
  const sold = (...sales: Sale[]) => sales.map((sale) => ({ sale, status: 'sold' as const }));
  expect(await market.reconcile(sold(altered, forgotten, unreceived, unpaid))).toMatchObject({
    differenceCount: 0,
    transfersChecked: 4,
  });

  const lost = market.saleOf(seller, agent);
  const referenceOf = async (sale: Sale) => `${(await market.dueOf(sale))?.reference}`;
  const [short, renamed] = [await referenceOf(altered), await referenceOf(unpaid)];
  const entries = market.service().db.collection<{ _id: string }>('entries');
  const payouts = market.service().db.collection<{ _id: string }>('payouts');
  await entries.updateOne({ _id: `${altered.binId}:sold` }, { $set: { amountKobo: 249_999 } });
  await entries.deleteOne({ _id: `${short}:fee` });
  await entries.deleteMany({ reference: renamed });
  const invented = renamed.replace(/-1$/, '-9');
  await payouts.insertOne({ ...(await payouts.findOneAndDelete({ _id: renamed })), _id: invented });

  const run = await market.reconcile([
    ...sold(lost, altered, unpaid),
    { sale: unreceived, status: 'received' },
  ]);
  expect(run.differences.map(({ code, params }) => [code.split('.').at(-1), params])).toMatchObject([
    ['saleNotInLedger', { saleNumber: lost.number }],
    ['saleAmount', { saleNumber: altered.number, amountKobo: 250_000, ledgerKobo: 249_999 }],
    ['saleStage', { saleNumber: unreceived.number }],
    ['saleNotInCart', { saleNumber: forgotten.number }],
    ['transferNotInLedger', { reference: renamed }],
    ['transferAmount', { reference: short, amountKobo: 251_000, ledgerKobo: 250_000 }],
    ['transferNotAtProvider', { reference: invented }],
  ]);
  expect(await market.operator().lastReconciliation()).toEqual(run);
  expect(await market.alerts()).toEqual(['differences']);
});

test('after a restore, nothing is paid until the transfers made since are matched to their dues', async () => {
  const restore = await market.backUp();
  const small = await market.sell(seller, agent, [['pet', 0.2, 250]]);
  const large = await market.sell(seller, agent);
  expect(market.transfersTo(seller)).toEqual([[255_000, 'success']]);
  await restore();

  // Alone, the later sale would go out under a reference of its own, and be paid twice.
  await sellAgain(large);
  expect(await market.dueOf(large)).toMatchObject({ status: 'waiting', reason: why('paused') });
  expect((await market.operator().position()).attention[0]).toMatchObject({ see: 'strays' });
  const walkIn = {
    kind: 'typed',
    phone: '08091110001',
    bank: 'GTBank',
    accountNumber: '2777770001',
  } as const;
  const paused = { kind: 'conflict', code: 'settlement.transfersPaused' };
  await expect(market.as(agent).keepWalkInAccount(walkIn)).rejects.toMatchObject(paused);
  await expect(
    market.as(agent).reserveRoom({ binId: 'bin', accountId: 'kept', amountKobo: 100_00 }),
  ).rejects.toMatchObject(paused);
  await sellAgain(small);
  expect([await market.statusOf(small), await market.statusOf(large)]).toEqual(['paid', 'paid']);
  const next = await market.sell(seller, agent);
  expect(market.transfersTo(seller)).toEqual([
    [255_000, 'success'],
    [250_000, 'success'],
  ]);
  expect(
    (await market.reconcile([small, large, next].map((sale) => ({ sale, status: 'sold' })))).differences,
  ).toEqual([]);
});

test('a sale that comes before the check at a start has ended is told of the pause that follows', async () => {
  const restore = await market.backUp();
  await market.sell(seller, agent);
  market.sandbox.setFaults({ transfer: 'down' });
  await restore();
  const early = await market.sell(seller, agent);
  expect(await market.dueOf(early)).toMatchObject({ status: 'waiting', reason: null });
  market.sandbox.setFaults({ transfer: 'ok' });
  await market.pass(MINUTE_MS);
  expect(await market.dueOf(early)).toMatchObject({ status: 'waiting', reason: why('paused') });
});

test('after a restore, a transfer that no due explains is left to the operator', async () => {
  const restore = await market.backUp();
  const first = await market.sell(seller, agent);
  await restore();
  const heavier = { ...market.saleOf(seller, agent, [['pet', 12, 250]]), binId: first.binId };
  await sellAgain(heavier);
  const [{ reference = '' } = {}] = (await market.operator().strayTransfers({})).items;
  await market.operator().writeOffStray({ reference, reason });
  await market.pass(MINUTE_MS);

  // Its reference is taken, at another amount: no second transfer is made, and it is not called paid.
  expect(await market.operator().moneyOfSale(first)).toMatchObject({
    dues: [{ status: 'paying' }],
    payouts: [{ reference, recordable: true }],
  });
  expect(await market.alerts()).toEqual(['strays', 'mismatch']);
  expect(market.transfersTo(seller)).toEqual([[250_000, 'success']]);
});
