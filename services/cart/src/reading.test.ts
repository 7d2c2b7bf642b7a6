import { DAY_MS } from '@tunlo/units/time';
import { expect, test } from 'vitest';
import { cart, newPair, person, refused, sold, staff, submitted, useCart, world } from './cart.fixtures.ts';

useCart();

test('a clerk opens no bin or receipt by its id, but for their own sales', async () => {
  const [pair, clerk] = [await newPair(), staff('clerk')];
  const binIds = [
    await sold(pair),
    await submitted(pair),
    (await person().api.setLine({ productId: 'pet', weightGrams: 1 })).id ?? '',
  ];
  for (const binId of binIds) {
    for (const name of ['bin', 'receipt', 'confirmCash', 'withdraw'] as const)
      await expect(clerk.api[name]({ binId })).rejects.toMatchObject(refused('notYours'));
    expect((await staff().api.bin({ binId })).id).toBe(binId);
  }
  const own = await sold({ seller: clerk, agent: pair.agent }, undefined, 'cash');
  expect(await clerk.api.receipt({ binId: own })).toMatchObject({ totalKobo: 250_000 });
});

test("a clerk reads another's load, and its bins by receiving them again, for a day only", async () => {
  const [receiver, other] = [staff('clerk'), staff('clerk')];
  const id = await sold(await newPair());
  await receiver.api.receive({ binIds: [id] });
  expect(await other.api.receive({ binIds: [id] })).toMatchObject({ alreadyReceived: true });
  world.clock.advance(DAY_MS);
  await expect(other.api.load({ id })).rejects.toMatchObject({ kind: 'forbidden' });
  await expect(other.api.receive({ binIds: [id] })).rejects.toMatchObject({ kind: 'forbidden' });
  for (const { api } of [receiver, staff()])
    expect(await api.load({ id })).toMatchObject({ load: { binCount: 1 } });
});

test('a download has every bin, past the largest page', async () => {
  const pair = await newPair();
  const rows = cart.db.collection<{ _id: string; bin: object; order: string }>('bins');
  const row = await rows.findOne({ _id: await sold(pair) });
  const copies = Array.from({ length: 600 }, (_, n) => `copy${n}`);
  await rows.insertMany(
    copies.map((id) => ({ ...row, _id: id, number: id, order: id, bin: { ...row?.bin, id } })),
  );
  for (const { api } of [pair.seller, pair.agent])
    expect(new Set((await api.myData()).bins.map(({ id }) => id)).size).toBe(601);
});
