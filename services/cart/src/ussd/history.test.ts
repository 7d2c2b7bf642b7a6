import { claimOf } from '@tunlo/contracts/ussd';
import { newId } from '@tunlo/service-kit/ids';
import { issuePhoneProof } from '@tunlo/service-kit/phone-proof';
import { addMs, DAY_MS } from '@tunlo/units/time';
import { expect, test } from 'vitest';
import { cart, newPair, readsOfBins, useCart, world } from '../cart.fixtures.ts';
import type { SoldBin } from '../domain/bin.ts';
import { rowOf } from '../store/bin-rows.ts';

useCart();

test('a call from a walk-in with 300 sales reads only their latest', async () => {
  const { agent } = await newPair();
  const who = { phone: '+2348035550001', userId: null };
  const weighed = [{ productId: 'pet', weightGrams: 4000 }];
  const weigh = (language: 'en' | 'ha') =>
    agent.api.weighWalkIn({ commandId: newId(), phone: who.phone, weighed, language });
  const { id: soldId } = await agent.api.sellWalkIn({ binId: (await weigh('en')).id, code: null });

  const bins = cart.db.model('bins');
  const { bin } = await bins.findById(soldId).orFail().lean<{ bin: SoldBin }>();
  const earlier = Array.from({ length: 299 }, (_, n) => {
    const id = `earlier${n}`;
    const sale = { ...bin.sale, binId: id, number: id, soldAt: addMs(bin.sale.soldAt, -(n + 1) * DAY_MS) };
    return { ...rowOf({ ...bin, id, sale }), weighingId: id };
  });
  await bins.insertMany(earlier);
  world.clock.advance(1000);
  const { id: weighedId } = await weigh('ha');

  const dialler = { ...who, proof: issuePhoneProof(world.sealer, claimOf(who), world.clock.now()) };
  const menu = cart.as(null);
  const reads = await readsOfBins(async () => {
    expect(await menu.ussdLanguage({ dialler })).toBe('ha');
    expect(await menu.ussdOffers({ dialler })).toMatchObject([{ binId: weighedId }]);
    expect((await menu.ussdSales({ dialler })).map(({ binId }) => binId)).toEqual([
      soldId,
      ...earlier.slice(0, 9).map(({ weighingId }) => weighingId),
    ]);
  });
  const ofThePhone = reads.filter(({ command }) => command.filter?.phoneFingerprint);
  expect(ofThePhone.map(({ docsExamined }) => docsExamined)).toEqual([1, 2, 11]);
});
