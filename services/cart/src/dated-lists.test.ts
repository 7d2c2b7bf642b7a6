import { addMs, DAY_MS, lagosDay, MINUTE_MS, msBetween, startOfLagosDay } from '@tunlo/units/time';
import { beforeAll, expect, test } from 'vitest';
import { newPair, publishDue, refused, sold, staff, useCart, world } from './cart.fixtures.ts';

useCart();

let pair: Awaited<ReturnType<typeof newPair>>;
let [first, second] = ['', ''];
let ids: string[];

/** 10 kg in the last minute of one day in Lagos. Then three more sales of it: one whole, one cut and one voided. */
beforeAll(async () => {
  pair = await newPair();
  first = lagosDay(world.clock.now());
  second = lagosDay(addMs(world.clock.now(), DAY_MS));
  world.clock.advance(msBetween(world.clock.now(), startOfLagosDay(second)) - MINUTE_MS);
  const late = await sold(pair);
  world.clock.advance(MINUTE_MS);
  const [whole, cut, voided] = [await sold(pair), await sold(pair), await sold(pair)];
  ids = [late, whole, cut, voided];
  await publishDue(pair.seller.id, cut, 'sale', 'paid', 1, { amountKobo: 100_000 });
  const dues = { sale: 'cancel', profit: 'pay', cashAdvance: 'cancel' } as const;
  await staff().api.voidSale({ binId: voided, reason: 'Burnt', dues });
  await world.settled();
});

const sums = (count: number, totalKobo: number) => ({ count, weightGrams: count * 10_000, totalKobo });

test('rows and totals follow the days, which end at midnight in Lagos', async () => {
  const { api } = pair.seller;
  expect(await api.sellHistory({ to: first })).toMatchObject({
    items: [{ id: ids[0] }],
    totals: sums(1, 250_000),
  });
  const later = await api.sellHistory({ from: second, to: second });
  expect(later.items.map(({ id }) => id)).toEqual(ids.slice(1).toReversed());
  expect(later.totals).toMatchObject(sums(2, 350_000));
  expect(await api.sellHistory({ to: '2020-01-01' })).toMatchObject({ items: [], totals: sums(0, 0) });
});

test("a day's total is of the whole day on any page, and the days add up to the total", async () => {
  const { api } = pair.seller;
  const top = await api.sellHistory({ limit: 1 });
  const rest = await api.sellHistory({ cursor: top.nextCursor });
  expect(Object.keys(top.days ?? {})).toEqual([second]);
  expect(top.days?.[second]).toEqual(rest.days?.[second]);
  expect(rest.days).toMatchObject({ [first]: sums(1, 250_000), [second]: sums(2, 350_000) });
  expect(top.totals).toMatchObject(sums(3, 600_000));
});

test("an agent's day counts the profit that a void left them", async () => {
  expect(await pair.agent.api.purchases({ from: second })).toMatchObject({
    totals: { ...sums(2, 500_000), profitKobo: 60_000 },
    days: { [second]: { ...sums(2, 500_000), profitKobo: 60_000 } },
  });
});

test('the console adds up the unvoided sales of a narrowed search, as agreed', async () => {
  const { api } = staff();
  expect((await api.findBins({ from: second })).totals).toMatchObject(sums(2, 500_000));
  expect((await api.findBins({ from: first, status: 'voided' })).totals).toMatchObject(sums(0, 0));
  expect((await api.findBins({ to: first })).items).toMatchObject([{ id: ids[0] }]);
  expect((await api.findBins({})).totals).toBeUndefined();
});

test('a reversed range is refused', async () => {
  const reversed = { from: second, to: first };
  const refusal = refused('common.daysReversed');
  await expect(pair.seller.api.sellHistory(reversed)).rejects.toMatchObject(refusal);
  await expect(pair.agent.api.purchases(reversed)).rejects.toMatchObject(refusal);
  await expect(staff().api.findBins(reversed)).rejects.toMatchObject(refusal);
});
