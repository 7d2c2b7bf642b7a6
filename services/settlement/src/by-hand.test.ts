import { BinSold } from '@tunlo/contracts/cart/events';
import { everyItem } from '@tunlo/contracts/page';
import { DAY_MS } from '@tunlo/units/time';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { eventOf, type Market, type Person, refusal, startMarket, why } from './market.fixtures.ts';

let market: Market;
let agent: Person;

beforeAll(async () => {
  market = await startMarket({ PAYOUT_PROVIDER: 'manual', PAYSTACK_SECRET_KEY: undefined });
  agent = await market.agent();
});
afterAll(() => market.stop());

test('with no Paystack account, the operator pays a batch at their bank and records each outcome', async () => {
  const operator = market.operator();
  const [ada, bola] = [await market.person('0123456785'), await market.person()];
  const [first, , other] = [
    await market.sell(ada, agent),
    await market.sell(ada, agent),
    await market.sell(bola, agent),
  ];
  expect(await market.dueOf(first)).toMatchObject({ status: 'waiting', reason: why('nextBatch') });

  const batch = await operator.createBatch();
  await expect(operator.createBatch()).rejects.toMatchObject(refusal('nothingToBatch'));
  const rows = (await operator.batchRows({ batchId: batch.id })).items.sort(
    (a, b) => b.amountKobo - a.amountKobo,
  );
  expect(rows).toMatchObject([
    { accountNumber: '0123456785', bankCode: '058', amountKobo: 500_000 },
    { amountKobo: 250_000 },
  ]);
  const [adas = '', bolas = ''] = rows.map(({ reference }) => reference);

  for (const _ of [1, 2])
    await operator.recordPayoutPaid({ reference: adas, bankReference: 'NIP-1', feeKobo: 2688 });
  await operator.recordPayoutFailed({ reference: bolas, reason: 'Account closed' });
  await expect(operator.recordPayoutPaid({ reference: bolas, bankReference: 'NIP-2' })).rejects.toMatchObject(
    refusal('alreadyRecorded'),
  );
  await market.pass(DAY_MS);
  expect([await market.statusOf(first), await market.statusOf(other)]).toEqual(['paid', 'failed']);
  expect((await operator.batches({})).items).toMatchObject([
    { payoutCount: 2, openCount: 0, amountKobo: 750_000 },
  ]);
  expect(await operator.position()).toMatchObject({
    floatKobo: null,
    owedToSellersKobo: 250_000,
    balancesKobo: { float: -502_688 },
  });
  await operator.batchRows({ batchId: batch.id });
  expect(await market.audited()).toEqual(['batchCreated', 'batchRead', 'recordedPaid', 'recordedFailed']);
  expect(market.sandbox.transfers()).toEqual([]);
});

describe('reports', () => {
  test('count a sale at 23:30 UTC on 31 December in January, and leave out one that is voided', async () => {
    const operator = market.operator();
    const sell = () => market.sell(null, agent, [['copper', 0.125, 8000]], '2019-12-31T23:30:00.000Z');
    const [sale, voided] = [await sell(), await sell()];
    await market.voidSale(voided, { sale: 'cancel', profit: 'cancel', cashAdvance: 'cancel' });
    const volume = { sales: 1, weightGrams: 125, totalKobo: 1000_00 };
    const january = await operator.overview({ period: 'month', on: '2020-01-15' });
    expect(january).toMatchObject({
      totals: { ...volume, profitKobo: 2_50 },
      materials: [{ ...volume, productId: 'copper' }],
      states: [{ ...volume, state: 'Lagos' }],
    });
    expect([january.series.length, january.series[0]]).toEqual([31, { ...volume, period: '2020-01-01' }]);
    expect((await operator.overview({ period: 'year', on: '2019-12-31' })).totals.sales).toBe(0);
    expect((await operator.salesReport({ to: '2019-12-31' })).items).toEqual([]);
    expect((await operator.salesReport({ from: '2020-01-01', to: '2020-01-01' })).items).toContainEqual({
      ...sale,
      stage: 'sold',
    });
    expect((await operator.tonnageReport({ from: '2020-01-01', to: '2020-01-31' })).items).toEqual([
      {
        month: '2020-01',
        state: 'Lagos',
        lga: 'Ikeja',
        productId: 'copper',
        material: 'COPPER',
        soldGrams: 125,
        soldKobo: 1000_00,
        receivedGrams: 0,
      },
    ]);
  });

  test('total 1,001 sales, past any page size', async () => {
    const day = '2021-06-01';
    const sales = Array.from({ length: 1001 }, () =>
      market.saleOf(null, agent, [['pet', 1, 250]], `${day}T12:00:00.000Z`),
    );
    await Promise.all(sales.map((sale) => market.world.publish(BinSold, eventOf(sale))));
    await expect
      .poll(async () => (await market.operator().overview({ period: 'today', on: day })).totals, {
        timeout: 120_000,
        interval: 1000,
      })
      .toEqual({ sales: 1001, weightGrams: 1_001_000, totalKobo: 250_250_00, profitKobo: 20_020_00 });
    const listed: string[] = [];
    for await (const row of everyItem((cursor) =>
      market.operator().salesReport({ from: day, to: day, cursor, limit: 500 }),
    )) {
      listed.push(row.binId);
    }
    expect(listed).toEqual(sales.map(({ binId }) => binId).sort());
  }, 150_000);
});
