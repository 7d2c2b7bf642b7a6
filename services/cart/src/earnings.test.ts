import { AwardChanged } from '@tunlo/contracts/settlement/events';
import { expect, test } from 'vitest';
import { cart, newPair, publishDue, sold, staff, useCart, world } from './cart.fixtures.ts';
import { payAll } from './domain/bin.fixtures.ts';

useCart();

test("a seller's earnings follow each sale from unbooked to paid, held, cut or voided", async () => {
  const pair = await newPair();
  const { id, api } = pair.seller;
  expect(await api.earnings()).toEqual({ sales: 0, earnedKobo: 0, owedKobo: 0, status: 'paid' });

  const [paid, held, voided] = [await sold(pair), await sold(pair), await sold(pair)];
  expect(await api.earnings()).toEqual({
    sales: 3,
    earnedKobo: 750_000,
    owedKobo: 750_000,
    status: 'on_its_way',
  });

  await publishDue(id, paid, 'sale', 'paid', 1, { amountKobo: 250_000 });
  await publishDue(id, held, 'sale', 'held', 1, { amountKobo: 250_000 });
  await staff().api.voidSale({ binId: voided, reason: 'Invented', dues: { ...payAll, sale: 'cancel' } });
  await world.settled();
  expect(await api.earnings()).toEqual({ sales: 2, earnedKobo: 500_000, owedKobo: 250_000, status: 'held' });

  await publishDue(id, held, 'sale', 'paid', 2, { amountKobo: 150_000, withheldKobo: 100_000 });
  await world.settled();
  expect(await api.earnings()).toEqual({ sales: 2, earnedKobo: 400_000, owedKobo: 0, status: 'paid' });
  expect((await api.sellHistory({})).totals.totalKobo).toBe(400_000);
  expect(await pair.agent.api.earnings()).toMatchObject({ sales: 0, owedKobo: 0 });
});

async function award(
  pair: Awaited<ReturnType<typeof newPair>>,
  kind: 'not_paid' | 'weight',
  paySellerKobo: number,
) {
  const { api } = pair.seller;
  const binId = await sold(pair, undefined, 'cash');
  const { id: disputeId } = await api.openDispute({ binId, kind, text: 'It is wrong' });
  const decided = staff().api.decideDispute({
    disputeId,
    outcome: 'upheld',
    reason: 'So it is',
    paySellerKobo,
  });
  await expect.poll(async () => (await staff().api.dispute({ disputeId })).decision).not.toBeNull();
  await world.publish(AwardChanged, { disputeId, round: 0, status: 'booked', chargeOwedKobo: 0 });
  await Promise.all([decided, world.settled()]);
  return { binId, disputeId };
}

test.each([
  ['not_paid', 1000_00, 1000_00],
  ['not_paid', 2500_00, 2500_00],
  ['not_paid', 3000_00, 2500_00],
  ['weight', 300_00, undefined],
] as const)(
  'after a %s award of %i kobo, every reader is told that the cash missing is %s',
  async (kind, awardedKobo, missingKobo) => {
    const pair = await newPair();
    const { binId } = await award(pair, kind, awardedKobo);
    const receipts = await Promise.all([pair.seller, pair.agent].map(({ api }) => api.receipt({ binId })));
    const checks = await Promise.all(
      receipts.map(({ number, key }) => cart.as(null).checkReceipt({ number, key })),
    );
    for (const { money } of [...receipts, ...checks]) expect(money.missingKobo).toBe(missingKobo);
    const handedKobo = 2500_00 - (missingKobo ?? 0);
    expect((await pair.agent.api.daySummary({})).cash).toEqual({
      count: 1,
      totalKobo: handedKobo,
      missingKobo,
    });

    await staff().api.voidSale({ binId, reason: 'Lost', dues: payAll });
    expect((await pair.agent.api.daySummary({})).voided.cashKobo).toBe(handedKobo);
    const { money } = await pair.seller.api.receipt({ binId });
    expect([money.status, money.missingKobo]).toEqual(['cancelled', missingKobo]);
  },
);

test("a seller's totals have their awards, in place of cash that never came, and through a void", async () => {
  const pair = await newPair();
  const { id, api } = pair.seller;
  const { binId: unpaid, disputeId } = await award(pair, 'not_paid', 2500_00);
  const { binId: light } = await award(pair, 'weight', 300_00);
  expect(await api.earnings()).toEqual({
    sales: 2,
    earnedKobo: 5300_00,
    owedKobo: 2800_00,
    status: 'on_its_way',
  });

  await publishDue(id, unpaid, 'sale', 'paid', 1, {
    id: `${disputeId}:seller`,
    disputeId,
    amountKobo: 2500_00,
  });
  await staff().api.voidSale({ binId: light, reason: 'Lost', dues: payAll });
  await world.settled();
  expect(await api.earnings()).toMatchObject({ sales: 1, earnedKobo: 2800_00, owedKobo: 300_00 });
  const { totals, days = {} } = await api.sellHistory({});
  expect([totals, ...Object.values(days)]).toMatchObject([{ totalKobo: 2800_00 }, { totalKobo: 2800_00 }]);
  expect((await pair.agent.api.purchases({})).totals.totalKobo).toBe(2500_00);
});
