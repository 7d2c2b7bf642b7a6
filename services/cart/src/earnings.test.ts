import { expect, test } from 'vitest';
import { newPair, publishDue, sold, staff, useCart, world } from './cart.fixtures.ts';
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
