import { FIRST_DEPOT_ID } from '@tunlo/contracts/agent/depots';
import { newCaller } from '@tunlo/testing/world';
import { DAY_MS } from '@tunlo/units/time';
import { expect, onTestFinished, test } from 'vitest';
import { done, type Lines, startTrade } from './selling.fixtures.ts';
import { depotsIn } from './stock.fixtures.ts';

const soldBy = (sellerId: string, kg: number) => ({ sellerId, lines: [['pet', kg, 250]] as Lines });

test('a dispatch is traced to the oldest receipts, through a move, and to nothing that did not arrive', async () => {
  const { market, office, order } = await startTrade({ PAYOUT_PROVIDER: 'manual' });
  onTestFinished(() => market.stop());
  const depots = depotsIn(market);
  const depotId = await depots.add('Apapa');
  const voided = await market.sell(null, newCaller(), [['pet', 500, 250]]);
  await market.voidSale(voided, { sale: 'cancel', profit: 'cancel', cashAdvance: 'cancel' });
  const oldest = await depots.receive(FIRST_DEPOT_ID, [soldBy('ada', 75), soldBy('musa', 25)], { pet: 80 });
  market.world.clock.advance(DAY_MS);
  const newer = await depots.receive(depotId, [soldBy('ada', 50)]);
  await depots.move(FIRST_DEPOT_ID, depotId, { pet: 80 });
  await depots.count(depotId, { pet: 135 });

  const dispatch = async (kg: number) =>
    done(await office().dispatchGoods({ ...order([['pet', kg, 400]]), depotId })).traceToken;
  const [first, second] = [await dispatch(100), await dispatch(35)];
  const trace = (token: string) => market.as(null).trace({ token });
  expect(await trace(first)).toEqual({
    businessName: 'Eko Recovery Ltd',
    depotName: 'Apapa',
    invoiceNumber: 1,
    day: expect.any(String),
    weightGrams: 100_000,
    materials: [{ productId: 'pet', names: { en: 'PET' }, weightGrams: 100_000, untracedGrams: 0 }],
    origins: expect.arrayContaining([
      {
        productId: 'pet',
        state: 'Lagos',
        lga: 'Ikeja',
        month: expect.any(String),
        weightGrams: expect.any(Number),
      },
    ]),
    sellerCount: 2,
  });
  expect(await trace(second)).toMatchObject({ materials: [{ untracedGrams: 5000 }], sellerCount: 1 });

  const page = await office().tracedLoads({ token: first, limit: 1 });
  const rest = await office().tracedLoads({ token: first, cursor: page.nextCursor });
  const shares = [...page.items, ...rest.items].flatMap(({ sales }) =>
    sales.map((sale) => [sale.binId, sale.weightGrams]),
  );
  const binIds = [...oldest.sales, ...newer.sales].map(({ binId }) => binId);
  expect(Object.fromEntries(shares)).toEqual(
    Object.fromEntries([60_000, 20_000, 20_000].map((grams, index) => [binIds[index], grams])),
  );

  await depots.correct(oldest, { pet: 20 });
  expect(await trace(first)).toMatchObject({ materials: [{ untracedGrams: 60_000 }] });
  await expect(trace('guessed')).rejects.toMatchObject({ kind: 'notFound' });
  await expect(market.as(newCaller('clerk')).tracedLoads({ token: first })).rejects.toMatchObject({
    kind: 'forbidden',
  });
});

test('a slip and its mending leave every trace whole', async () => {
  const { market, office, order } = await startTrade({ PAYOUT_PROVIDER: 'manual' });
  onTestFinished(() => market.stop());
  const depots = depotsIn(market);
  const first = await depots.receive(FIRST_DEPOT_ID, [soldBy('ada', 100)]);
  market.world.clock.advance(DAY_MS);
  await depots.receive(FIRST_DEPOT_ID, [soldBy('musa', 100)]);
  const dispatch = async () => done(await office().dispatchGoods(order([['pet', 100, 400]]))).traceToken;
  const before = await dispatch();
  await depots.correct(await depots.correct(first, { pet: 10 }), { pet: 100 });
  for (const token of [before, await dispatch()])
    expect(await office().trace({ token })).toMatchObject({
      materials: [{ untracedGrams: 0 }],
      sellerCount: 1,
    });
});
