import { OperatorAlerted } from '@tunlo/contracts/operator-events';
import { DAY_MS } from '@tunlo/units/time';
import { expect, test } from 'vitest';
import { cart, newPair, publishProducts, sold, staff, useCart, world } from './cart.fixtures.ts';
import { catalogue } from './domain/bin.fixtures.ts';
import { cartService } from './service.ts';

useCart();

let version = 1;

/** PET starts at ₦250. */
async function repriceAfter(days: number, naira: number) {
  world.clock.advance(days * DAY_MS + 1);
  const pet = [...catalogue().values()].filter(({ id }) => id === 'pet');
  await publishProducts(
    ...pet.map((product) => ({ ...product, version: ++version, koboPerKg: naira * 100 })),
  );
}

const alerts = async () => (await cart.emitted(OperatorAlerted)).map(({ alert }) => alert.params);

async function marksOf(agentId: string) {
  return (await staff('clerk').api.receivable({ agentId })).items.map(({ steepRises }) => steepRises);
}

test('a price that climbs over 20% in a week is told, and marks its sales even once it is put back', async () => {
  const [early, late] = [await newPair(), await newPair()];
  await repriceAfter(0, 300);
  await repriceAfter(8, 330);
  await repriceAfter(3, 360);
  await sold(early);
  expect(await alerts()).toEqual([]);

  await repriceAfter(3, 361);
  await sold(late);
  await repriceAfter(0, 300);
  const rise = { wasKoboPerKg: 300_00, koboPerKg: 361_00 };
  expect(await alerts()).toMatchObject([rise]);
  expect([await marksOf(early.agent.id), await marksOf(late.agent.id)]).toMatchObject([[[]], [[rise]]]);
});

test('so is a storage rate that a replica starts with', async () => {
  const pair = await newPair();
  const dearer = await world.start(cartService, { STORAGE_RATE_NAIRA: '25' });
  await dearer.runJob('note-storage-rate');
  await sold({ ...pair, seller: { ...pair.seller, api: dearer.as(pair.seller.caller) } });
  const rise = { wasKoboPerKg: 20_00, koboPerKg: 25_00 };
  expect((await alerts()).slice(1)).toEqual([{ name: 'storage', ...rise }]);
  expect(await marksOf(pair.agent.id)).toEqual([[{ names: null, ...rise, raisedByIds: [] }]]);
});
