import { addMs, DAY_MS, lagosDay, startOfLagosDay } from '@tunlo/units/time';
import { expect, test } from 'vitest';
import { newPair, publishDue, refused, sold, staff, twenty, useCart, world } from './cart.fixtures.ts';

useCart();

const cancelAll = { sale: 'cancel', profit: 'cancel', cashAdvance: 'cancel' } as const;
const pet = (kg: number) => [{ productId: 'pet', receivedGrams: kg * 1000 }];

test('a delivery makes one waybill however often it is sent, and a later one lists only what is new', async () => {
  const pair = await newPair();
  const { api } = pair.agent;
  const [first, second] = [await sold(pair), await sold(pair, { pet: 2000, copper: 500 }, 'cash')];
  await twenty(() => api.deliver({ binIds: [first, second] }));
  const third = await sold(pair);
  await api.deliver({ binIds: [first, third] });

  expect((await api.waybills({})).items).toMatchObject([
    { sales: [{ binId: third }], weightGrams: 10_000 },
    {
      number: expect.stringMatching(/^WB-\w{4}-\w{4}$/),
      status: 'onItsWay',
      agentName: 'musa',
      sales: [{ binId: first }, { binId: second }],
      materials: [
        { productId: 'pet', soldGrams: 12_000 },
        { productId: 'copper', soldGrams: 500 },
      ],
    },
  ]);
});

test('staff find a waybill by its number as people type it, and nobody else but its agent opens it', async () => {
  const [pair, other, clerk] = [await newPair(), await newPair(), staff('clerk')];
  const binId = await sold(pair);
  await pair.agent.api.deliver({ binIds: [binId] });
  const { number } = await pair.agent.api.waybill({ id: binId });

  for (const search of [number, ` ${number.toLowerCase()} `, number.replaceAll('-', ''), number.slice(3)])
    expect(await clerk.api.findWaybill({ search })).toMatchObject({ number });
  for (const search of ['', 'Musa', 'WB-0000-0000'])
    expect(await clerk.api.findWaybill({ search })).toBeNull();
  for (const { api } of [pair.seller, other.agent])
    for (const id of [number, binId])
      await expect(api.waybill({ id })).rejects.toMatchObject(refused('waybillNotFound'));
});

test('a waybill follows its sales as they are received apart or voided', async () => {
  const [pair, operator] = [await newPair(), staff()];
  const [early, late, voided] = [await sold(pair), await sold(pair), await sold(pair)];
  await pair.agent.api.deliver({ binIds: [early, late, voided] });
  const waybill = () => pair.agent.api.waybill({ id: early });

  const first = await operator.api.receive({ binIds: [early] });
  await operator.api.voidSale({ binId: voided, reason: 'Entered twice', dues: cancelAll });
  expect(await waybill()).toMatchObject({ status: 'partReceived', weightGrams: 20_000 });
  await sold(pair);
  const left = await operator.api.receivable({ agentId: pair.agent.id, binIds: [early, late, voided] });
  expect(left.items).toMatchObject([{ id: late }]);

  const second = await operator.api.receive({ binIds: [late] });
  expect(await waybill()).toMatchObject({ status: 'received', loadIds: [first.load.id, second.load.id] });
});

test('both sides keep the note of a load, with or without a waybill, and see its correction', async () => {
  const [pair, other, clerk, colleague] = [await newPair(), await newPair(), staff('clerk'), staff('clerk')];
  const { api } = pair.agent;
  const [listed, unlisted] = [await sold(pair), await sold(pair)];
  await api.deliver({ binIds: [listed] });
  await expect(api.goodsReceivedNote({ id: listed })).rejects.toMatchObject(refused('noteNotFound'));
  const { load } = await clerk.api.receive({ binIds: [listed], materials: pet(8) });
  await clerk.api.receive({ binIds: [unlisted] });
  await staff().api.correctLoad({ loadId: load.id, revision: 0, materials: pet(9), reason: 'Misread' });
  world.clock.advance(2 * DAY_MS);

  const note = await api.goodsReceivedNote({ id: listed });
  expect(note).toMatchObject({
    waybillNumbers: [(await api.waybill({ id: listed })).number],
    load: { shortfallKobo: 25_000, corrections: [{ wasGrams: 8000 }], materials: pet(9) },
  });
  expect(await clerk.api.goodsReceivedNote({ id: load.id })).toEqual(note);
  expect(await api.goodsReceivedNote({ id: unlisted })).toMatchObject({ waybillNumbers: [] });
  for (const keeper of [pair.agent, clerk])
    expect((await keeper.api.goodsReceivedNotes({})).items).toHaveLength(2);

  for (const stranger of [pair.seller, other.agent, colleague]) {
    const refusal = stranger === colleague ? 'common.forbidden' : 'noteNotFound';
    await expect(stranger.api.goodsReceivedNote({ id: load.id })).rejects.toMatchObject(refused(refusal));
    expect((await stranger.api.goodsReceivedNotes({})).items).toEqual([]);
  }
});

test("a day's summary ends at midnight in Lagos, and agrees with the agent's other totals", async () => {
  const pair = await newPair();
  const { api } = pair.agent;
  const midnight = addMs(startOfLagosDay(lagosDay(world.clock.now())), 2 * DAY_MS);
  world.clock.set(addMs(midnight, -60_000));
  const yesterday = lagosDay(world.clock.now());
  await sold(pair, { pet: 1000 }, 'cash');
  world.clock.advance(60_000);

  await sold(pair, { pet: 4000, copper: 500 }, 'cash');
  const [paid, withheld] = [await sold(pair), await sold(pair), await sold(pair)];
  const voided = await sold(pair, { pet: 2000 }, 'cash');
  await staff().api.voidSale({ binId: voided, reason: 'Stolen', dues: { ...cancelAll, profit: 'pay' } });
  await publishDue(pair.seller.id, paid, 'sale', 'paid', 1, { amountKobo: 250_000 });
  await publishDue(pair.seller.id, withheld, 'sale', 'paid', 1, {
    amountKobo: 200_000,
    withheldKobo: 50_000,
  });
  await world.settled();

  expect(await api.daySummary({})).toMatchObject({
    ...(await api.purchases({ period: 'today' })).totals,
    profitKobo: 73_000,
    materials: [
      { productId: 'pet', soldGrams: 34_000, soldKobo: 850_000 },
      { productId: 'copper', soldGrams: 500, soldKobo: 400_000 },
    ],
    cash: { count: 1, totalKobo: 500_000 },
    transfers: { count: 3, totalKobo: 750_000, paidKobo: 450_000, owedKobo: 250_000, stoppedKobo: 50_000 },
    voided: { count: 1, cashKobo: 50_000 },
  });
  expect((await api.purchases({ period: 'today' })).totals.profitKobo).toBe(73_000);
  expect(await api.daySummary({ day: yesterday })).toMatchObject({ count: 1, cash: { totalKobo: 25_000 } });
  expect(await pair.seller.api.daySummary({})).toMatchObject({ count: 0, materials: [] });
});

test('waybills, notes and sales are filtered by day, with the totals of the whole filter', async () => {
  const [pair, operator] = [await newPair(), staff()];
  const { api } = pair.agent;
  const [old, yesterday] = [await sold(pair), lagosDay(world.clock.now())];
  await api.deliver({ binIds: [old] });
  await operator.api.receive({ binIds: [old] });
  world.clock.advance(DAY_MS);
  const [short, voided, today] = [await sold(pair), await sold(pair), lagosDay(world.clock.now())];
  await api.deliver({ binIds: [short, voided] });
  await operator.api.voidSale({ binId: voided, reason: 'Entered twice', dues: cancelAll });
  await operator.api.receive({ binIds: [short], materials: pet(8) });

  expect((await api.waybills({ limit: 1 })).totals).toEqual({
    count: 2,
    weightGrams: 20_000,
    soldKobo: 5000_00,
  });
  expect(await api.waybills({ to: yesterday })).toMatchObject({
    items: [{ sales: [{ binId: old }] }],
    totals: { count: 1 },
  });
  for (const reader of [api, operator.api])
    expect(await reader.goodsReceivedNotes({ from: today })).toMatchObject({
      items: [{ load: { shortfallKobo: 500_00 } }],
      totals: { count: 1, receivedGrams: 8000, soldKobo: 2500_00, shortfallKobo: 500_00 },
    });
  expect((await operator.api.findBins({ search: old, to: today })).totals).toMatchObject({
    totalKobo: 2500_00,
  });
});
