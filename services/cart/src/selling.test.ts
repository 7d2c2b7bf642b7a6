import { BinSold, BinSubmitted, BinValidated } from '@tunlo/contracts/cart/events';
import { changesSince } from '@tunlo/contracts/cart/timeline';
import { DAY_MS } from '@tunlo/units/time';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  cart,
  eventsOf,
  newPair,
  person,
  publishAccount,
  publishDue,
  publishProducts,
  refused,
  sold,
  submitted,
  twenty,
  useCart,
  validated,
  world,
} from './cart.fixtures.ts';
import { productOf } from './domain/bin.fixtures.ts';
import { cartService } from './service.ts';

useCart();

const pet = (weightGrams: number) => ({ productId: 'pet', weightGrams });

test('a bin is made by its first line, with no event, and a new one follows the sale', async () => {
  const { seller, agent } = await newPair();
  expect(await seller.api.myBin()).toMatchObject({ id: null, lines: [], actions: ['edit'] });
  const { id } = await seller.api.setLine({ productId: 'cans', weightGrams: 8200 });
  expect(await cart.db.collection('outbox').countDocuments()).toBe(0);

  const { id: binId } = await seller.api.submit({ agentId: agent.id });
  expect(binId).toBe(id);
  expect(await agent.api.pending({})).toMatchObject({ items: [{ id }], storageKoboPerKg: 2000 });
  await agent.api.validate({ binId });
  await expect(seller.api.sell({ binId, payment: { method: 'cash' } })).rejects.toMatchObject(
    refused('cashNotOffered'),
  );
  expect((await seller.api.sell({ binId })).sale).toMatchObject({
    sellerPaid: false,
    account: { lastDigits: '6785' },
  });

  expect(await eventsOf(BinSubmitted, binId)).toHaveLength(1);
  expect(await eventsOf(BinValidated, binId)).toMatchObject([{ cashOffered: false }]);
  expect(await eventsOf(BinSold, binId)).toMatchObject([
    { sale: { totalKobo: 287_000, profitKobo: 16_400, place: { lga: 'Ikeja' } } },
  ]);
  expect((await seller.api.myBin()).id).toBeNull();
  expect((await agent.api.pending({})).items).toEqual([]);
});

describe('twenty at once', () => {
  let second: typeof cart;
  const copyFor = (n: number) => (n % 2 ? cart : second);
  beforeAll(async () => {
    second = await world.start(cartService);
  });
  afterAll(() => second.stop());

  test('SELLs over two replicas of the service make one sale, which every reply names', async () => {
    const pair = await newPair();
    const binId = await validated(pair);
    const { revision } = await pair.seller.api.myBin();
    const replies = await twenty((n) =>
      copyFor(n)
        .as(pair.seller.caller)
        .sell({ binId, revision, commandId: `tap${n % 5}` }),
    );
    replies.push(await pair.seller.api.sell({ binId, revision, commandId: 'tap0' }));
    const events = await eventsOf(BinSold, binId);
    expect(events).toHaveLength(1);
    expect(new Set(replies.map(({ sale }) => sale?.number))).toEqual(new Set([events[0]?.sale.number]));
  });

  test('first lines make one bin that holds them all', async () => {
    await publishProducts(...Array.from({ length: 20 }, (_, n) => productOf(`p${n}`, 1)));
    const seller = person();
    const replies = await twenty((n) =>
      copyFor(n)
        .as(seller.caller)
        .setLine({ productId: `p${n}`, weightGrams: 1000 }),
    );
    expect(new Set(replies.map(({ id }) => id)).size).toBe(1);
    expect(await seller.api.myBin()).toMatchObject({ revision: 20, weightGrams: 20_000 });
  });

  test('SELLs and weighings never sell a weight that the seller did not see', async () => {
    const pair = await newPair();
    const binId = await validated(pair);
    const { revision } = await pair.seller.api.myBin();
    const results = await twenty((n) =>
      Promise.allSettled([
        n % 2 ? pair.agent.api.weigh({ binId, ...pet(n * 100) }) : pair.seller.api.sell({ binId, revision }),
      ]),
    );
    const winners = new Set(
      results.flatMap(([{ status }], n) => (status === 'fulfilled' ? (n % 2 ? 'agent' : 'seller') : [])),
    );
    expect(winners.size).toBe(1);
    const soldGrams = (await eventsOf(BinSold, binId)).map(({ sale }) => sale.weightGrams);
    expect(soldGrams).toEqual(winners.has('seller') ? [10_000] : []);
  });
});

test('the seller saw 10 kg and the agent made it 7: SELL is refused, and shows what changed', async () => {
  const { seller, agent } = await newPair();
  const binId = await validated({ seller, agent });
  const seen = (await seller.api.myBin()).revision;
  await agent.api.weigh({ binId, ...pet(7000) });
  await agent.api.validate({ binId });
  await expect(seller.api.sell({ binId, revision: seen })).rejects.toMatchObject({
    kind: 'conflict',
    ...refused('staleRevision'),
  });

  const { timeline, revision } = await seller.api.myBin();
  expect(changesSince(timeline, seen)[0]?.what.params).toEqual({ fromGrams: 10_000, weightGrams: 7000 });
  expect(await seller.api.sell({ binId, revision })).toMatchObject({ status: 'sold', totalKobo: 175_000 });
});

test('a late repeat of a command does nothing more, even of one that changed nothing', async () => {
  const { seller, agent } = await newPair();
  await seller.api.setLine({ ...pet(5000), commandId: 'a', revision: 0 });
  await seller.api.setLine({ ...pet(5000), commandId: 'b' });
  await seller.api.setLine(pet(7000));
  expect((await seller.api.setLine({ ...pet(5000), commandId: 'a', revision: 0 })).weightGrams).toBe(7000);
  expect((await seller.api.setLine({ ...pet(5000), commandId: 'b' })).weightGrams).toBe(7000);

  const binId = await submitted({ seller, agent }, {});
  expect((await agent.api.weigh({ binId, ...pet(6000), commandId: 'a' })).weightGrams).toBe(6000);
  await agent.api.decline({ binId, commandId: 'c' });
  expect(await agent.api.decline({ binId, commandId: 'c' })).toEqual({ binId });
  await expect(agent.api.weigh({ binId, ...pet(6000), commandId: 'a' })).rejects.toMatchObject(
    refused('notYours'),
  );
  await submitted({ seller, agent }, {});
  await agent.api.decline({ binId, commandId: 'c' });
  expect((await seller.api.myBin()).status).toBe('submitted');
});

test("a late repeat of a command that named no bin leaves the seller's next bin alone", async () => {
  const pair = await newPair();
  const { api } = pair.seller;
  const clear = () => api.clear({ commandId: 'clear' });
  const addPet = () => api.setLine({ ...pet(5000), commandId: 'add' });
  await api.setLine(pet(1000));
  await clear();
  await addPet();
  await sold(pair, {});
  expect(await addPet()).toMatchObject({ id: null, lines: [] });

  const next = await api.setLine({ productId: 'cans', weightGrams: 2000 });
  expect([await addPet(), await clear(), await api.myBin()]).toEqual([next, next, next]);
});

test('a weight out of range is refused with its reason, and the bin is unchanged', async () => {
  const seller = person();
  const before = await seller.api.setLine(pet(1000));
  const reasons = { 0: 'NotPositive', '-1000': 'NotPositive', 0.1: 'TooFine', 50001000: 'TooLarge' };
  for (const [grams, reason] of Object.entries(reasons)) {
    await expect(seller.api.setLine(pet(Number(grams)))).rejects.toMatchObject(
      refused(`common.weight${reason}`),
    );
  }
  expect(await seller.api.myBin()).toEqual(before);
});

test('an open bin shows a fall in price, and the sale ignores a rise after submitting', async () => {
  const { seller, agent } = await newPair();
  await publishProducts(productOf('tin', 100));
  await seller.api.setLine({ productId: 'tin', weightGrams: 1000 });
  await publishProducts(productOf('tin', 80, { version: 3 }), productOf('tin', 90, { version: 2 }));
  expect((await seller.api.myBin()).totalKobo).toBe(8000);
  const binId = await submitted({ seller, agent }, {});
  await publishProducts(productOf('tin', 200, { version: 4 }));
  await agent.api.validate({ binId });
  expect((await seller.api.sell({ binId })).totalKobo).toBe(8000);
});

test('a retired product is flagged in an open bin, and keeps its name and price in the others', async () => {
  const [open, waiting, done] = await Promise.all([newPair(), newPair(), newPair()]);
  await publishProducts(productOf('tyres', 50));
  await open.seller.api.setLine({ productId: 'tyres', weightGrams: 1000 });
  const [waitingId, soldId] = [await submitted(waiting, { tyres: 1000 }), await sold(done, { tyres: 1000 })];
  await publishProducts(productOf('tyres', 1, { version: 2, retired: true, names: { en: 'old' } }));
  world.clock.advance(3 * DAY_MS);

  expect(await open.seller.api.myBin()).toMatchObject({ lines: [{ retired: true }], actions: ['edit'] });
  await expect(submitted(open, {})).rejects.toMatchObject(refused('productRetired'));
  expect((await open.seller.api.removeLine({ productId: 'tyres' })).lines).toEqual([]);
  const kept = { lines: [{ names: { en: 'tyres' }, koboPerKg: 5000, retired: false }] };
  expect(await waiting.agent.api.validate({ binId: waitingId })).toMatchObject(kept);
  expect(await done.seller.api.bin({ binId: soldId })).toMatchObject(kept);
});

test("a sale goes only to the seller's own account, and keeps it once it is deleted", async () => {
  const pair = await newPair();
  const binId = await validated(pair);
  const sellTo = ({ id }: { id: string }) =>
    pair.seller.api.sell({ binId, payment: { method: 'transfer', accountId: id } });
  await expect(sellTo(await publishAccount(pair.agent.id))).rejects.toMatchObject(refused('accountNotFound'));
  await expect(sellTo(await publishAccount(pair.seller.id, { deleted: true }))).rejects.toMatchObject(
    refused('accountNotFound'),
  );

  const [{ sale }, account] = await Promise.all([
    sellTo({ id: 'late' }),
    publishAccount(pair.seller.id, { id: 'late', preferred: false }),
  ]);
  await publishAccount(pair.seller.id, { ...account, version: 2, deleted: true });
  await world.settled();
  expect(sale?.payment).toEqual({ method: 'transfer', accountId: 'late' });
  expect((await sellTo(account)).sale).toEqual(sale);
});

test("both people's screens are refreshed at each step, and when the seller is paid", async () => {
  const { seller, agent } = await newPair();
  const toBoth = () =>
    world.invalidations.filter(
      ({ topic, audience }) => topic === 'bin' && audience.includes(seller.id) && audience.includes(agent.id),
    ).length;
  const binId = await sold({ seller, agent });
  await expect.poll(toBoth).toBe(3);
  await publishDue(seller.id, binId, 'sale', 'paid', 2);
  await publishDue(seller.id, binId, 'sale', 'paying', 1);
  await world.settled();
  await expect.poll(toBoth).toBe(4);
  expect((await seller.api.bin({ binId })).sale).toMatchObject({
    sellerPaid: true,
    dues: [{ status: 'paid' }],
  });
  expect((await agent.api.bin({ binId })).sale).toMatchObject({
    sellerPaid: true,
    agentPaid: false,
    dues: [],
    account: null,
  });
});
