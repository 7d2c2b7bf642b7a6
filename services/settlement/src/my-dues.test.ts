import { DAY_MS, lagosDay } from '@tunlo/units/time';
import { expect, onTestFinished, test } from 'vitest';
import { startMarket } from './market.fixtures.ts';

test("a payee's dues and their totals follow the filter, whatever the page holds", async () => {
  const market = await startMarket();
  onTestFinished(() => market.stop());
  const [seller, agent] = [await market.person(), await market.agent()];
  await market.sell(seller, agent, [['pet', 10, 250]]);
  const to = lagosDay(market.world.clock.now());
  market.world.clock.advance(DAY_MS);
  const from = lagosDay(market.world.clock.now());
  // It is under the least that can be sent, so it waits.
  await market.sell(seller, agent, [['pet', 0.2, 250]]);

  const { myDues, myEarnings } = market.as(seller);
  const all = { paidKobo: 250_000, owedKobo: 5000 };
  expect(await myEarnings()).toMatchObject(all);
  expect((await myDues({ limit: 1 })).totals).toEqual(all);
  expect(await myDues({ to })).toMatchObject({
    items: [{ status: 'paid' }],
    totals: { ...all, owedKobo: 0 },
  });
  for (const filter of [{ from }, { unpaidOnly: true }])
    expect(await myDues(filter)).toMatchObject({
      items: [{ status: 'waiting' }],
      totals: { ...all, paidKobo: 0 },
    });
});
