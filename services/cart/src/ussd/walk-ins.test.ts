import { claimOf } from '@tunlo/contracts/ussd';
import { newId } from '@tunlo/service-kit/ids';
import { issuePhoneProof } from '@tunlo/service-kit/phone-proof';
import { addMs, DAY_MS } from '@tunlo/units/time';
import { expect, test } from 'vitest';
import { cart, newPair, readsOfBins, twenty, useCart, world } from '../cart.fixtures.ts';
import type { SoldBin } from '../domain/bin.ts';
import { rowOf } from '../store/bin-rows.ts';

useCart();

let walkIns = 0;

async function newWalkIn() {
  const { agent } = await newPair();
  const who = { phone: `+234803555000${++walkIns}`, userId: null };
  const dialler = { ...who, proof: issuePhoneProof(world.sealer, claimOf(who), world.clock.now()) };
  const weighed = [{ productId: 'pet', weightGrams: 4000 }];
  const weigh = (language: 'en' | 'ha' = 'en') =>
    agent.api.weighWalkIn({ commandId: newId(), phone: who.phone, weighed, language });
  return { agent: agent.api, menu: cart.as(null), dialler, weigh };
}

test('a call from a walk-in with 300 sales reads only their latest, and none that has been claimed', async () => {
  const { agent, menu, dialler, weigh } = await newWalkIn();
  const { id: soldId } = await agent.sellWalkIn({ binId: (await weigh()).id, code: null });
  const bins = cart.db.model('bins');
  const { bin } = await bins.findById(soldId).orFail().lean<{ bin: SoldBin }>();
  const earlierIds = Array.from({ length: 299 }, (_, n) => `earlier${n}`);
  await bins.insertMany(
    earlierIds.map((id, n) => {
      const sale = { ...bin.sale, binId: id, number: id, soldAt: addMs(bin.sale.soldAt, -(n + 1) * DAY_MS) };
      return { ...rowOf({ ...bin, id, sale }), weighingId: id };
    }),
  );
  world.clock.advance(1000);
  const { id: weighedId } = await weigh('ha');

  const reads = await readsOfBins(async () => {
    expect(await menu.ussdLanguage({ dialler })).toBe('ha');
    expect(await menu.ussdOffers({ dialler })).toMatchObject([{ binId: weighedId }]);
    const sales = await menu.ussdSales({ dialler });
    expect(sales.map(({ binId }) => binId)).toEqual([soldId, ...earlierIds.slice(0, 9)]);
  });
  expect(reads.map(({ docsExamined }) => docsExamined)).toEqual([1, 2, 11]);

  await bins.updateMany({ _id: { $in: earlierIds } }, { sellerId: 'claimant' });
  const afterClaim = await readsOfBins(() => menu.ussdSales({ dialler }));
  expect(afterClaim.map(({ docsExamined }) => docsExamined)).toEqual([2]);
});

test("a walk-in's yes is written once, however many come at the same moment", async () => {
  const { agent, menu, dialler, weigh } = await newWalkIn();
  const { id: binId, revision } = await weigh();
  const screen = { dialler, sessionId: newId(), step: 1 };
  await menu.ussdShowOffer({ ...screen, turn: 0 });

  for (const answer of await twenty(() => menu.ussdAccept({ ...screen, choice: 0 })))
    expect(answer).toEqual({ outcome: 'agreed', totalKobo: 1000_00, minutes: 30 });
  expect(await agent.bin({ binId })).toMatchObject({ revision: revision + 1 });
});

test("a walk-in cannot say yes to another's weighing", async () => {
  const [owner, { menu, dialler }] = [await newWalkIn(), await newWalkIn()];
  const { id: binId, revision } = await owner.weigh();
  const screen = { dialler, sessionId: newId(), step: 1 };
  await menu.ussdShow({ ...screen, shown: { binId, offer: { revision, payments: [{ method: 'cash' }] } } });

  expect(await menu.ussdAccept({ ...screen, choice: 0 })).toEqual({ outcome: 'unseen' });
  expect(await owner.agent.bin({ binId })).toMatchObject({ revision });
});
