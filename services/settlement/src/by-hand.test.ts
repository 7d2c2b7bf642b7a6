import { StaffChanged } from '@tunlo/contracts/auth/events';
import { BinSold } from '@tunlo/contracts/cart/events';
import { everyItem } from '@tunlo/contracts/page';
import { PayoutChanged } from '@tunlo/contracts/settlement/events';
import { newCaller } from '@tunlo/testing/world';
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

describe('a payout in a batch', () => {
  const CANCEL = { sale: 'cancel', profit: 'cancel', cashAdvance: 'cancel' } as const;

  /** One payout for two sales of a new seller's. */
  async function batched() {
    const [operator, seller] = [market.operator(), await market.person()];
    const [voided, kept] = [await market.sell(seller, agent), await market.sell(seller, agent)];
    const { id: batchId } = await operator.createBatch();
    const reference = `${(await market.dueOf(voided))?.reference}`;
    const inFile = async () =>
      (await operator.takeBatchFile({ batchId })).items.some((row) => row.reference === reference);
    const row = async () =>
      (await operator.batchRows({ batchId })).items.find((each) => each.reference === reference);
    return { operator, voided, kept, reference, inFile, row };
  }

  test('is withdrawn by a void if nobody has seen the batch, and its other dues go in the next', async () => {
    const { voided, kept, inFile, row } = await batched();
    await market.voidSale(voided, CANCEL);
    expect(await market.statusOf(voided)).toBe('cancelled');
    expect(await market.dueOf(kept)).toMatchObject({ status: 'waiting', reason: why('nextBatch') });
    expect(await inFile()).toBe(false);
    expect(await row()).toMatchObject({ status: 'failed', reason: why('voided'), recordable: false });
  });

  test('is left out of the file and marked once the batch has been seen, until it is recorded as not sent', async () => {
    const { operator, voided, kept, reference, inFile, row } = await batched();
    await row();
    await market.voidSale(voided, CANCEL);
    expect(await inFile()).toBe(false);
    expect(await row()).toMatchObject({ stopped: true, inFile: false });
    await operator.recordPayoutFailed({ reference, reason: 'Not sent' });
    expect([await market.statusOf(voided), await market.statusOf(kept)]).toEqual(['cancelled', 'waiting']);
  });

  test('warns if its file was already taken, and can still be recorded as paid', async () => {
    const { operator, voided, reference, inFile, row } = await batched();
    expect(await inFile()).toBe(true);
    await market.voidSale(voided, CANCEL);
    expect(await inFile()).toBe(false);
    expect(await row()).toMatchObject({ stopped: true, inFile: true });
    expect(await market.alerts()).toContain('stoppedInFile');
    await operator.recordPayoutPaid({ reference, bankReference: 'NIP-V' });
    expect(await market.dueOf(voided)).toMatchObject({ status: 'paid', reason: null });
  });

  test('is not recorded as failed from a page opened before it was recorded as paid', async () => {
    const { operator, kept, reference } = await batched();
    await operator.recordPayoutPaid({ reference, bankReference: 'NIP-S' });
    const failed = (seenStatus: 'pending' | 'paid') =>
      operator.recordPayoutFailed({ reference, reason: 'Dormant', seenStatus });
    await expect(failed('pending')).rejects.toMatchObject(refusal('paidSinceSeen'));
    expect(await market.statusOf(kept)).toBe('paid');
    expect(await failed('paid')).toMatchObject({ status: 'reversed' });
    const published = (await market.service().emitted(PayoutChanged)).flatMap(({ dues }) => dues);
    expect(published).toContainEqual(
      expect.objectContaining({
        binId: kept.binId,
        status: 'failed',
        reversals: 1,
        reviewAt: null,
        sentToId: kept.payment.accountId,
      }),
    );
  });
});

describe('an operator who pays by hand', () => {
  test('neither batches nor records their own money', async () => {
    const seller = await market.person();
    const own = market.as({ ...seller, staff: 'operator' });
    await market.sell(await market.person(), agent);
    const sale = await market.sell(seller, agent);
    await own.createBatch();
    expect(await market.statusOf(sale)).toBe('waiting');
    await market.operator().createBatch();
    const paid = {
      reference: `${(await market.dueOf(sale))?.reference}`,
      bankReference: 'NIP-O',
      feeKobo: 0,
    };
    const reason = 'It came back';
    await expect(own.recordPayoutPaid(paid)).rejects.toMatchObject(refusal('ownMoney'));
    await market.operator().recordPayoutPaid(paid);
    await expect(own.recordPayoutFailed({ ...paid, reason })).rejects.toMatchObject(refusal('ownMoney'));
    await expect(own.correctPayout({ ...paid, was: paid, feeKobo: 1, reason })).rejects.toMatchObject(
      refusal('ownMoney'),
    );
  });

  test('has a payout that they say came back paid again only within their bound', async () => {
    const [giver, taker] = [newCaller('operator'), newCaller('operator')];
    for (const { userId: id } of [giver, taker])
      await market.world.publish(StaffChanged, {
        appointment: { id, version: 1, role: 'operator', byId: null },
      });
    const seller = await market.person();
    const sale = await market.sell(seller, agent);
    await market.as(giver).setStaffBound({ staffId: taker.userId, boundKobo: 1000_00 });
    await market.as(taker).createBatch();
    const reference = `${(await market.dueOf(sale))?.reference}`;
    await market.as(taker).recordPayoutPaid({ reference, bankReference: 'NIP-T' });
    await market.as(taker).recordPayoutFailed({ reference, reason: 'It came back' });
    await market.as(taker).retryDue({ dueId: `${sale.binId}:sale`, reason: 'Again' });
    expect(await market.as(taker).createBatch()).toMatchObject({ amountKobo: 1000_00 });
    expect((await market.as(giver).approvals({})).items).toMatchObject([
      { action: 'repayment', amountKobo: 1500_00 },
    ]);
  });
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

  test('count the profit that agents keep, after a void that pays it, a withholding and a cancellation', async () => {
    const [operator, buyer] = [market.operator(), await market.agent()];
    const sell = () => market.sell(null, buyer, [['pet', 10, 250]], '2018-03-05T12:00:00.000Z');
    const profitKobo = async () =>
      (await operator.overview({ period: 'year', on: '2018-03-05' })).totals.profitKobo;
    const [voided, cut, cancelled] = [await sell(), await sell(), await sell()];
    await market.voidSale(voided, { sale: 'cancel', profit: 'pay', cashAdvance: 'cancel' });
    expect(await profitKobo()).toBe(600_00);
    await market.receive([cut], ['pet']);
    await operator.releaseDue({ dueId: `${cut.binId}:profit`, payKobo: 50_00, reason: 'Short' });
    expect(await profitKobo()).toBe(450_00);
    await market.receive([cancelled]);
    await operator.cancelDue({ dueId: `${cancelled.binId}:profit`, reason: 'Agreed' });
    expect(await profitKobo()).toBe(250_00);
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
