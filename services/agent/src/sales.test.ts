import { UserErased } from '@tunlo/contracts/auth/events';
import type { Caller } from '@tunlo/contracts/caller';
import { BinDelivered, BinReceived, BinSold, BinVoided, LoadCorrected } from '@tunlo/contracts/cart/events';
import { OperatorAlerted } from '@tunlo/contracts/operator-events';
import { PayoutChanged } from '@tunlo/contracts/settlement/events';
import { newId } from '@tunlo/service-kit/ids';
import { newCaller } from '@tunlo/testing/world';
import { addMs, MINUTE_MS } from '@tunlo/units/time';
import { expect, it } from 'vitest';
import { newAgent, operator, service, sold, startAgentService, world } from './service.fixtures.ts';

startAgentService();

type Sold = ReturnType<typeof sold>;

const seller = newCaller();

async function seen({ userId }: Caller) {
  await world.settled();
  return service.as(operator).inspect({ agentId: userId });
}

function transfer({ sale }: Sold, version: number, paidAfterMs: number | null) {
  const outcome =
    paidAfterMs === null
      ? { status: 'failed' as const, paidAt: null }
      : { status: 'paid' as const, paidAt: addMs(sale.soldAt, paidAfterMs) };
  const due = {
    id: `${sale.binId}:sale`,
    version,
    binId: sale.binId,
    kind: 'sale' as const,
    amountKobo: 1,
    reason: null,
    ...outcome,
  };
  return world.publish(PayoutChanged, { payeeId: seller.userId, payoutId: null, dues: [due] });
}

async function receive(agent: Caller, receivedGrams: number) {
  const material = {
    productId: 'pet',
    names: { en: 'pet' },
    soldGrams: 2000,
    receivedGrams,
    soldKobo: 0,
    shortfallKobo: 0,
  };
  const load = {
    id: newId(),
    agentId: agent.userId,
    binCount: 2,
    materials: [material],
    soldKobo: 0,
    shortfallKobo: 0,
    receivedAt: world.clock.now(),
  };
  for (const _ of ['first bin', 'second bin']) {
    await world.publish(BinReceived, { ...sold(agent, seller, { pet: 1000 }), load, shortfallKobo: 0 });
  }
  return load;
}

const voidSale = (payload: Sold) =>
  world.publish(BinVoided, { ...payload, dues: { sale: 'cancel', profit: 'cancel', cashAdvance: 'cancel' } });

it('builds the track record and the stock from events that repeat and come out of order', async () => {
  const agent = await newAgent();
  const [first, second] = [
    sold(agent, seller, { pet: 125, copper: 8200 }, 10),
    sold(agent, seller, { pet: 2500 }, 30),
  ];
  await transfer(first, 3, 2000);
  await world.settled();
  await world.publish(BinDelivered, second);
  for (const payload of [first, second, first]) await world.publish(BinSold, payload);
  await world.settled();
  await transfer(second, 3, 4000);
  await transfer(second, 2, null);
  expect((await seen(agent)).trackRecord).toEqual({
    sales: 2,
    usualWeighMs: 20 * MINUTE_MS,
    usualPayMs: 3000,
  });
  expect(await service.as(agent).myStock()).toMatchObject({
    inStoreGrams: 8325,
    deliveredGrams: 2500,
    worthKobo: 270_625,
    materials: [
      { productId: 'copper', inStoreGrams: 8200, deliveredGrams: 0 },
      { productId: 'pet', inStoreGrams: 125, deliveredGrams: 2500 },
    ],
  });
  await transfer(second, 4, null);
  expect((await seen(agent)).trackRecord.usualPayMs).toBe(2000);
});

it("keeps one rating a sale, its seller's latest", async () => {
  const agent = await newAgent();
  const [first, second] = [sold(agent, seller, { pet: 1000 }), sold(agent, seller, { pet: 1000 })];
  const { binId } = first.sale;
  const { rate, myRatings } = service.as(seller);
  for (const payload of [first, second]) await world.publish(BinSold, payload);
  await world.settled();
  await Promise.all([1, 2, 3].map((stars) => rate({ binId, stars })));
  await rate({ binId, stars: 5 });
  await rate({ binId: second.sale.binId, stars: 2 });
  expect((await seen(agent)).rating).toEqual({ average: 3.5, count: 2 });
  expect(await myRatings({ binIds: [binId] })).toEqual([{ binId, agentId: agent.userId, stars: 5 }]);
  expect(await service.as(agent).myRatings({ binIds: [binId] })).toEqual([]);
  await expect(service.as(agent).rate({ binId, stars: 5 })).rejects.toMatchObject({
    code: 'agent.saleNotFound',
  });
  await expect(rate({ binId, stars: 6 })).rejects.toMatchObject({ kind: 'invalid' });
});

it('leaves a voided sale out of everything, whichever event came first', async () => {
  const agent = await newAgent();
  const [rated, early] = [sold(agent, seller, { pet: 1000 }), sold(agent, seller, { pet: 1000 })];
  const rating = { binId: rated.sale.binId, stars: 5 };
  await world.publish(BinSold, rated);
  await world.settled();
  await service.as(seller).rate(rating);
  for (const payload of [rated, rated, early]) await voidSale(payload);
  await world.publish(BinSold, early);
  expect(await seen(agent)).toMatchObject({
    rating: { average: 0, count: 0 },
    trackRecord: { sales: 0, usualWeighMs: null },
    stock: { materials: [] },
  });
  await expect(service.as(seller).rate(rating)).rejects.toMatchObject({ code: 'agent.saleVoided' });
});

it.each([
  ['short', 1800],
  ['over', 2200],
])('flags an agent whose loads are steadily %s, once, and clears it', async (steadyGap, receivedGrams) => {
  const agent = await newAgent();
  const flagged = async () =>
    (await service.as(operator).list({ filter: 'flagged' })).items.map(({ id }) => id);
  for (const _ of [1, 2]) await receive(agent, receivedGrams);
  expect((await seen(agent)).weightCheck).toMatchObject({
    boughtGrams: 4000,
    receivedGrams: 2 * receivedGrams,
    steadyGap: null,
  });
  for (const _ of [3, 4]) await receive(agent, receivedGrams);
  expect(await seen(agent)).toMatchObject({ weightCheck: { steadyGap }, stock: { materials: [] } });
  expect(await flagged()).toEqual([agent.userId]);
  const alerts = (await service.emitted(OperatorAlerted)).filter(
    ({ alert }) => alert.params?.agentId === agent.userId,
  );
  expect(alerts).toMatchObject([{ alert: { code: `agent.alert.${steadyGap}` } }]);
  for (const _ of [5, 6]) await receive(agent, 2000);
  await world.settled();
  expect(await flagged()).toEqual([]);
});

it('counts a corrected load at its latest weights, whichever event came first', async () => {
  const agent = await newAgent();
  const first = await receive(agent, 20_000);
  await world.settled();
  const corrected = (receivedGrams: number, ...earlier: number[]) => ({
    ...first,
    materials: first.materials.map((material) => ({ ...material, receivedGrams })),
    shortfallKobo: 2000 - receivedGrams,
    corrections: earlier.map((wasGrams) => ({ at: first.receivedAt, wasGrams })),
  });
  for (const load of [corrected(1500, 20_000, 200), corrected(200, 20_000)]) {
    await world.publish(LoadCorrected, { load, parts: {} });
  }
  await world.publish(BinReceived, { ...sold(agent, seller, { pet: 1000 }), load: first, shortfallKobo: 0 });
  expect((await seen(agent)).weightCheck).toMatchObject({
    boughtGrams: 2000,
    receivedGrams: 1500,
    recentLoads: [{ receivedGrams: 1500, value: { shortfallKobo: 500 } }],
  });
});

it("keeps an erased seller's stars, with no link to them", async () => {
  const [agent, leaver] = [await newAgent(), newCaller()];
  const payload = sold(agent, leaver, { pet: 1000 });
  await world.publish(BinSold, payload);
  await world.settled();
  await service.as(leaver).rate({ binId: payload.sale.binId, stars: 4 });
  expect((await service.as(leaver).myData()).ratingsGiven).toHaveLength(1);
  await world.publish(UserErased, { userId: leaver.userId });
  expect((await seen(agent)).rating).toEqual({ average: 4, count: 1 });
  expect((await service.as(leaver).myData()).ratingsGiven).toEqual([]);
});

it('links no sale to a seller who was erased before it was heard of', async () => {
  const [agent, leaver] = [await newAgent(), newCaller()];
  await world.publish(UserErased, { userId: leaver.userId });
  await world.settled();
  await world.publish(BinSold, sold(agent, leaver, { pet: 1000 }));
  expect((await seen(agent)).trackRecord.sales).toBe(1);
  expect(await service.db.collection('purchases').countDocuments({ sellerId: leaver.userId })).toBe(0);
});

it('lets no agent who is also an operator verify or reinstate themselves', async () => {
  const agent = await newAgent();
  const own = service.as({ ...agent, staff: 'operator' });
  for (const act of [own.verify, own.reinstate])
    await expect(act({ agentId: agent.userId })).rejects.toMatchObject({ code: 'agent.ownAgent' });
});
