import { BinReceived, LoadCorrected } from '@tunlo/contracts/cart/events';
import { missingGrams, receivedAs } from '@tunlo/contracts/cart/materials';
import type { Load, Sale } from '@tunlo/contracts/cart/sale';
import { OperatorActed } from '@tunlo/contracts/operator-events';
import { sumOf, worthKobo } from '@tunlo/units/money';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { balanceKobo } from './domain/ledger.ts';
import { aLoad } from './domain/sales.fixtures.ts';
import { eventOf, type Market, reason, refusal, startMarket, why } from './market.fixtures.ts';

let market: Market;

beforeAll(async () => {
  market = await startMarket({ PAYOUT_PROVIDER: 'manual' });
});
afterAll(() => market.stop());

const ledger = async () => (await market.operator().ledgerReport({ limit: 500 })).items;

async function batchUp() {
  const { id: batchId } = await market.operator().createBatch();
  return (await market.operator().batchRows({ batchId })).items;
}

async function payAll() {
  for (const { reference } of await batchUp())
    await market.operator().recordPayoutPaid({ reference, bankReference: reference.slice(-9) });
}

/** Each sale is 10 kg of PET at ₦250, so they share a shortfall equally. */
async function correct(before: Load, sales: Sale[], kg: number): Promise<Load> {
  const materials = before.materials.map((material) => receivedAs(material, kg * 1000));
  const shortfallKobo = sumOf(materials, (material) => material.shortfallKobo);
  const missingStorageKobo = worthKobo(sumOf(materials, missingGrams), 20_00);
  const corrections = [...(before.corrections ?? []), { at: before.receivedAt, wasGrams: 0 }];
  const load = { ...before, materials, shortfallKobo, missingStorageKobo, corrections };
  const parts = Object.fromEntries(sales.map(({ binId }) => [binId, shortfallKobo / sales.length]));
  await market.world.publish(LoadCorrected, { load, parts });
  await market.world.settled();
  return load;
}

async function booked({ binId }: Sale) {
  const entries = (await ledger()).filter((entry) => entry.binId === binId);
  return [balanceKobo(entries, 'goodsReceived'), balanceKobo(entries, 'shortfalls')];
}

const heldLoadsOf = async (agentId: string) => (await market.operator().heldLoads({ agentId })).items;

describe("correcting a load's weights", () => {
  test('lifts the hold and the exposure of a shortfall that was a slip, by new entries', async () => {
    const agent = await market.agent();
    const sale = await market.sell(await market.person(), agent);
    await payAll();
    const load = await market.receive([sale], ['pet']);
    const before = await ledger();

    const lessShort = await correct(load, [sale], 6);
    expect(await market.moneyOf(agent)).toMatchObject({ exposureKobo: 1000_00, heldKobo: 200_00 });
    expect(await heldLoadsOf(agent.userId)).toMatchObject([{ shortfallKobo: 1000_00 }]);
    await correct(lessShort, [sale], 10);
    expect(await market.moneyOf(agent)).toMatchObject({ exposureKobo: 0, heldKobo: 0, owedKobo: 200_00 });
    expect(await heldLoadsOf(agent.userId)).toEqual([]);
    expect(await booked(sale)).toEqual([2500_00, 0]);
    expect(await ledger()).toEqual(expect.arrayContaining(before));
    expect((await market.operator().tonnageReport({})).items).toMatchObject([{ receivedGrams: 10_000 }]);

    const differences = async (shortfallKobo: number) =>
      (await market.reconcile([{ sale, status: 'received', shortfallKobo }])).differences;
    expect(await differences(0)).toEqual([]);
    expect(await differences(2500_00)).toMatchObject([{ params: { entry: 'shortfall', ledgerKobo: 0 } }]);
  });

  test('to a large shortfall holds what is unpaid, and counts what was paid as exposure until its release', async () => {
    const agent = await market.agent();
    const [paid, unpaid] = [await market.sell(null, agent), await market.sell(null, agent)];
    const paidLoad = await market.receive([paid]);
    await payAll();
    await correct(await market.receive([unpaid]), [unpaid], 1);
    await correct(paidLoad, [paid], 2);
    expect((await market.operator().moneyOfSale({ binId: unpaid.binId })).dues).toContainEqual(
      expect.objectContaining({ amountKobo: 2430_00, status: 'held', reason: why('shortLoad') }),
    );
    expect(await market.moneyOf(agent)).toMatchObject({ exposureKobo: 2000_00, heldKobo: 2430_00 });
    expect(await market.alerts()).toContain('correctedShort');

    for (const { id } of await heldLoadsOf(agent.userId))
      await market.operator().releaseLoad({ loadId: id, reason });
    await payAll();
    expect(await market.moneyOf(agent)).toMatchObject({ exposureKobo: 0, owedKobo: 0, paidKobo: 5400_00 });
  });

  test('leaves a released load alone unless it is shorter, and says when too much was withheld', async () => {
    const agent = await market.agent();
    const sale = await market.sell(null, agent);
    const load = await market.receive([sale], ['pet']);
    await market.operator().releaseLoad({ loadId: load.id, withholdKobo: 2000_00, reason });
    const lessShort = await correct(load, [sale], 5);
    expect(await heldLoadsOf(agent.userId)).toEqual([]);
    expect(await market.alerts()).toContain('withheldTooMuch');
    await correct(lessShort, [sale], 4);
    expect(await heldLoadsOf(agent.userId)).toMatchObject([{ agentHeldKobo: 700_00, withheldKobo: 2000_00 }]);
    await expect(
      market.operator().releaseLoad({ loadId: load.id, revision: 1, reason }),
    ).rejects.toMatchObject(refusal('loadReweighed'));
    await market.operator().releaseLoad({ loadId: load.id, revision: 2, reason });
    await payAll();
    expect(await market.moneyOf(agent)).toMatchObject({ paidKobo: 700_00 });
  });

  test("to a large shortfall takes the agent's money out of a batch that has not been sent", async () => {
    const agent = await market.agent();
    const sale = await market.sell(null, agent);
    const load = await market.receive([sale]);
    const { id: batchId } = await market.operator().createBatch();
    await correct(load, [sale], 0);
    expect((await market.operator().takeBatchFile({ batchId })).items).toEqual([]);
    expect(await market.moneyOf(agent)).toMatchObject({ heldKobo: 2700_00, exposureKobo: 0 });
  });

  test.for([0, 1])(
    'ends the same when it comes after %i of two bins, and an older one follows',
    async (early) => {
      const agent = await market.agent();
      const sales = [market.saleOf(null, agent), market.saleOf(null, agent)];
      const load = aLoad(sales, [], market.world.clock.now());
      async function announce(some: Sale[]) {
        for (const sale of some)
          await market.world.publish(BinReceived, { ...eventOf(sale), load, shortfallKobo: 0 });
        await market.world.settled();
      }
      await announce(sales.slice(0, early));
      await correct({ ...load, corrections: [{ at: load.receivedAt, wasGrams: 0 }] }, sales, 12);
      await announce(sales.slice(early));
      await correct(load, sales, 200);

      for (const sale of sales) expect(await booked(sale)).toEqual([1500_00, 1000_00]);
      expect(await heldLoadsOf(agent.userId)).toMatchObject([
        { shortfallKobo: 2000_00, agentHeldKobo: 2160_00 },
      ]);
      await payAll();
      expect(await market.moneyOf(agent)).toMatchObject({ paidKobo: 3240_00 });
    },
  );
});

test("a payout is found by either reference, and its fee and the bank's reference are corrected once", async () => {
  const operator = market.operator();
  const seller = await market.person();
  const sale = await market.sell(seller, await market.agent());
  const [{ reference = '' } = {}] = (await batchUp()).filter(({ payeeId }) => payeeId === seller.userId);
  const was = { bankReference: 'NIP-001', feeKobo: 40_000_00 };
  const correction = { reference, was, bankReference: 'NIP-002', feeKobo: 40_00, reason };
  await expect(operator.correctPayout(correction)).rejects.toMatchObject(refusal('payoutNotPaid'));
  const [{ amountKobo, createdAt: since }] = (await operator.findPayouts({ search: reference })).items;
  expect(await operator.position()).toMatchObject({ unrecordedCount: 1, unrecorded: { amountKobo, since } });
  await operator.recordPayoutPaid({ reference, ...was });
  expect(await operator.position()).toMatchObject({ unrecordedCount: 0, unrecorded: { amountKobo: 0 } });

  await Promise.all([operator.correctPayout(correction), operator.correctPayout(correction)]);
  await expect(operator.correctPayout({ ...correction, feeKobo: 0 })).rejects.toMatchObject(
    refusal('payoutCorrected'),
  );
  const own = async () => (await ledger()).filter((entry) => entry.reference === reference);
  expect([(await own()).length, balanceKobo(await own(), 'providerFees')]).toEqual([4, 40_00]);
  const lines = (await market.service().emitted(OperatorActed)).filter(
    ({ subject }) => subject.id === reference,
  );
  expect(lines.map(({ details }) => details.payeeId)).toEqual([seller.userId, seller.userId]);

  for (const search of ['nip 002', reference, reference.slice(0, 20).toUpperCase()]) {
    expect((await operator.findPayouts({ search })).items).toMatchObject([
      { reference, feeKobo: 40_00, sales: [{ saleNumber: sale.number }] },
    ]);
  }
  for (const search of ['NIP-001', 'tunlo'])
    expect((await operator.findPayouts({ search })).items).toEqual([]);

  await operator.recordPayoutFailed({ reference, reason });
  expect(balanceKobo(await own(), 'float')).toBe(0);
});
