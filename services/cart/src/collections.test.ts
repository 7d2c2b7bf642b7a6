import { UserChanged, UserErased } from '@tunlo/contracts/auth/events';
import { hoursOf } from '@tunlo/contracts/cart/collection';
import { BinSubmitted, CollectionChanged } from '@tunlo/contracts/cart/events';
import { addDays, lagosDay, msBetween } from '@tunlo/units/time';
import { expect, test } from 'vitest';
import {
  cart,
  eventsOf,
  person,
  publishAgent,
  publishProducts,
  refused,
  sold,
  twenty,
  type User,
  useCart,
  world,
} from './cart.fixtures.ts';
import { productOf } from './domain/bin.fixtures.ts';

useCart();

const ADDRESS = '4 Oba Close';
const base = { lat: 6.6, lng: 3.35 };
const today = () => lagosDay(world.clock.now());

async function newCollector() {
  const agent = person();
  await publishAgent(agent.id, { collects: { minimumGrams: 20_000, lgas: ['Ikeja'], base } });
  await world.settled();
  return agent;
}

async function ask(seller: User, agent: User, lat = 6.61) {
  await seller.api.setLine({ productId: 'pet', weightGrams: 40_000 });
  const door = { address: ADDRESS, lga: 'ikeja', location: { ...base, lat } };
  const collection = { ...door, date: today(), window: 'morning' } as const;
  return (await seller.api.submit({ agentId: agent.id, collection })).id;
}

test("an agent's round has the accepted bins in order, until each is sold or taken back", async () => {
  const [agent, far, near, undecided] = [await newCollector(), person(), person(), person()];
  const [farId, nearId, askedId] = [
    await ask(far, agent, 6.65),
    await ask(near, agent),
    await ask(undecided, agent),
  ];
  for (const binId of [farId, nearId]) await agent.api.arrange({ binId, status: 'accepted' });
  expect(await agent.api.rounds()).toMatchObject({
    days: [
      {
        date: today(),
        stops: [{ id: nearId, collection: { address: ADDRESS } }, { id: farId }],
        weightGrams: 80_000,
        totalKobo: 20_000_00,
      },
    ],
    unsettled: [{ id: askedId }],
  });
  expect(await (await newCollector()).api.rounds()).toEqual({ days: [], unsettled: [] });
  await expect(far.api.rounds()).rejects.toMatchObject(refused('agentsOnly'));
  const elsewhere = [agent.api.myData(), cart.emitted(BinSubmitted), cart.emitted(CollectionChanged)];
  expect(JSON.stringify(await Promise.all(elsewhere))).not.toMatch(/Oba|6\.65,/);

  await agent.api.validate({ binId: nearId, cashOffered: true });
  await near.api.sell({ binId: nearId, payment: { method: 'cash' } });
  await far.api.withdraw({});
  expect((await agent.api.rounds()).days).toEqual([]);
});

test('a missed visit counts once, follows the seller to their next agent, and goes with their account', async () => {
  const { from } = hoursOf({ date: addDays(today(), 1), window: 'morning' });
  world.clock.advance(msBetween(world.clock.now(), from));
  const [seller, agent, next] = [person(), await newCollector(), await newCollector()];
  const binId = await ask(seller, agent);
  await agent.api.arrange({ binId, status: 'accepted' });
  await twenty(() => agent.api.arrange({ binId, status: 'missed' }));
  expect(await eventsOf(CollectionChanged, binId)).toMatchObject([
    { status: 'accepted' },
    { status: 'missed' },
  ]);
  await seller.api.withdraw({});
  await ask(seller, next);
  expect((await next.api.bin({ binId })).collection).toMatchObject({ status: 'requested', sellerMissed: 1 });
  expect((await seller.api.myData()).lastDoor).toMatchObject({
    address: ADDRESS,
    lga: 'Ikeja',
    missedVisits: 1,
  });

  await world.publish(UserErased, { userId: seller.id });
  await world.settled();
  expect(await seller.api.lastDoor()).toBeNull();
});

test('a request can be repeated, but a corrected one is refused', async () => {
  const [seller, agent] = [person(), await newCollector()];
  const binId = await ask(seller, agent);
  expect(await ask(seller, agent)).toBe(binId);
  await expect(ask(seller, agent, 6.65)).rejects.toMatchObject(refused('alreadyAsked'));
});

test('a seller repeats what they last sold, less what is no longer bought', async () => {
  const pair = { seller: person(), agent: await newCollector() };
  const { api } = pair.seller;
  await expect(api.repeatLast({})).rejects.toMatchObject(refused('nothingToRepeat'));
  await publishProducts(productOf('tin', 100));
  await sold(pair, { pet: 3000, tin: 1000 }, 'cash');
  await publishProducts(productOf('tin', 100, { version: 2, retired: true }));
  const repeated = { bin: { lines: [{ productId: 'pet', weightGrams: 3000 }], totalKobo: 750_00 } };
  for (const _ of [1, 2])
    expect(await api.repeatLast({})).toMatchObject({ ...repeated, wasCollected: false });
});

test("a business's receipts carry its name", async () => {
  const pair = { seller: person(), agent: await newCollector() };
  const user = { id: pair.seller.id, version: 1, username: 'ada', firstName: 'Ada', lastName: 'Eze' };
  const rest = { email: '', phone: null, phoneProved: false, language: 'en', staff: null } as const;
  await world.publish(UserChanged, { user: { ...user, ...rest, businessName: 'Eze Plastics Ltd' } });
  await world.settled();
  const binId = await sold(pair, undefined, 'cash');
  expect(await pair.seller.api.receipt({ binId })).toMatchObject({ sellerName: 'Eze Plastics Ltd' });
  expect((await pair.agent.api.bin({ binId })).seller).toMatchObject({
    name: 'Ada Eze',
    businessName: 'Eze Plastics Ltd',
  });
});
