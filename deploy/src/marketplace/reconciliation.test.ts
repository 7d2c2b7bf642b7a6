import { DAY_MS, HOUR_MS, MINUTE_MS } from '@tunlo/units/time';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { type Market, startMarket } from '../../../services/settlement/src/market.fixtures.ts';
import { type Books, reconcile } from './reconciliation.ts';

let market: Market;
/** The cart's sales, by bin. */
let cart: Map<string, object>;

beforeEach(async () => {
  market = await startMarket();
  cart = new Map();
});
afterEach(() => market.stop());

async function salesPage({ changedSince = '', binIds = [...cart.keys()] }) {
  const items = binIds
    .flatMap((id) => cart.get(id) ?? [])
    .filter(({ changedAt }) => changedAt >= changedSince);
  return { items, nextCursor: null };
}

/** An hour on, so that what went before is behind the next run's checkpoint. */
async function run(fromCheckpoint = true) {
  market.world.clock.advance(HOUR_MS);
  const books = { cart: { salesPage }, settlement: market.operator() } as unknown as Books;
  const { differences, ...result } = await reconcile(books, { graceSeconds: 0, fromCheckpoint });
  return { ...result, found: differences.map(({ code }) => code.split('.').at(-1)) };
}

async function oldSales(count: number) {
  const [seller, agent] = [await market.person(), await market.agent()];
  const sales = [];
  while (sales.length < count) sales.push(await market.sell(seller, agent));
  for (const sale of sales) cart.set(sale.binId, { sale, status: 'sold', changedAt: sale.soldAt });
  expect(await run()).toMatchObject({ since: null, salesChecked: count, transfersChecked: count, found: [] });
  market.world.clock.advance(10 * DAY_MS);
  return sales;
}

const entries = () => market.service().db.collection<{ _id: string }>('entries');

test('a run checks nothing twice, but a full one finds an edit, which is then named until it is mended', async () => {
  const [altered, forgotten, unbooked] = await oldSales(4);
  const kept = cart.get(forgotten.binId);
  const alter = (amountKobo) =>
    entries().updateOne({ _id: `${altered.binId}:sold` }, { $inc: { amountKobo } });
  await alter(1);
  cart.delete(forgotten.binId);
  const fee = await entries().findOneAndDelete({ _id: `${(await market.dueOf(unbooked)).reference}:fee` });
  const found = ['saleAmount', 'saleNotInCart', 'transferAmount'];

  expect(await run()).toMatchObject({ salesChecked: 0, transfersChecked: 0, found: [] });
  expect(await run(false)).toMatchObject({ since: null, salesChecked: 3, found });
  expect(await run()).toMatchObject({ salesChecked: 1, transfersChecked: 1, found });
  expect(await run()).toMatchObject({ found });

  await alter(-1);
  cart.set(forgotten.binId, kept);
  await entries().insertOne(fee);
  expect(await run()).toMatchObject({ salesChecked: 2, transfersChecked: 1, found: [] });
  expect(await run()).toMatchObject({ salesChecked: 0, transfersChecked: 0 });
});

test('a late change to an old sale is found, whichever side alone knows of it', async () => {
  const [voided, received] = await oldSales(2);
  cart.set(voided.binId, { sale: voided, status: 'voided', changedAt: market.world.clock.now() });
  await market.receive([received]);
  await entries().deleteOne({ binId: received.binId, kind: 'receipt' });
  // A run that is cut short moves no checkpoint.
  market.world.clock.advance(HOUR_MS);
  await market.operator().startReconciliation({ fromCheckpoint: true });

  expect((await run()).found).toEqual(['saleStage', 'saleAmount']);
});

test('an old transfer that the provider has reversed, and the books call paid, is found', async () => {
  const seller = await market.person();
  market.sandbox.setFaults({ transfer: 'reverse' });
  const sale = await market.sell(seller, await market.agent());
  market.sandbox.setFaults({ transfer: 'ok' });
  cart.set(sale.binId, { sale, status: 'sold', changedAt: sale.soldAt });
  const payouts = market.service().db.collection('payouts');
  const _id = market.sandbox.transfers()[0].reference;
  await expect.poll(() => payouts.findOne({ _id })).toMatchObject({ status: 'reversed' });
  await market.pass(MINUTE_MS);
  await expect.poll(() => market.statusOf(sale)).toBe('paid');
  market.world.clock.advance(10 * DAY_MS);
  expect((await run()).found).toEqual([]);

  await payouts.updateOne({ _id }, { $set: { status: 'paid' } });

  expect(await run()).toMatchObject({ salesChecked: 0, transfersChecked: 1, found: ['transferStatus'] });
});
