import { UserChanged, UserErased } from '@tunlo/contracts/auth/events';
import { BinReminded, BinReturned } from '@tunlo/contracts/cart/events';
import { OperatorAlerted } from '@tunlo/contracts/operator-events';
import { DAY_MS } from '@tunlo/units/time';
import { expect, test } from 'vitest';
import {
  cart,
  eventsOf,
  newPair,
  person,
  publishAgent,
  publishDue,
  refused,
  sold,
  submitted,
  useCart,
  validated,
  world,
} from './cart.fixtures.ts';

useCart();

test('an unvalidated bin expires; a validated one reminds its seller, then the operator, and still sells', async () => {
  const [slow, away] = await Promise.all([newPair(), newPair()]);
  const [slowId, awayId] = [await submitted(slow), await validated(away)];
  const { revision } = await away.seller.api.myBin();
  const passDays = async (days: number) => {
    world.clock.advance(days * DAY_MS);
    await cart.runJob('pass-time');
    const alerts = (await cart.emitted(OperatorAlerted)).filter(
      ({ alert }) => alert.params?.binId === awayId,
    );
    return [
      (await eventsOf(BinReminded, awayId)).length,
      alerts.length,
      (await slow.seller.api.myBin()).status,
    ];
  };
  expect(await passDays(0.5)).toEqual([0, 0, 'submitted']);
  expect(await passDays(0.5)).toEqual([1, 0, 'submitted']);
  expect(await passDays(5)).toEqual([1, 1, 'submitted']);
  expect(await passDays(1)).toEqual([1, 1, 'open']);
  expect(await eventsOf(BinReturned, slowId)).toMatchObject([{ cause: 'expired' }]);
  expect((await away.seller.api.sell({ binId: awayId, revision })).status).toBe('sold');
});

test("a suspension returns the agent's waiting bins, and leaves their sales", async () => {
  const { seller, agent } = await newPair();
  const soldId = await sold({ seller, agent });
  const binIds = [await validated({ seller, agent }), await submitted({ seller: person(), agent })];
  await publishAgent(agent.id, { version: 2, suspended: true });
  await world.settled();
  for (const binId of binIds)
    expect(await eventsOf(BinReturned, binId)).toMatchObject([{ cause: 'agentSuspended' }]);
  expect((await seller.api.myBin()).returned).toEqual({ code: 'cart.timeline.agentSuspended' });
  expect((await agent.api.bin({ binId: soldId })).actions).toEqual(['deliver']);
});

test('erasure waits for what is outstanding, then leaves an anonymous sale that no replay names', async () => {
  const { seller, agent } = await newPair();
  const names = { username: 'ola', email: 'ola@example.com', firstName: 'Ọláyẹmí', lastName: 'Adéṣínà' };
  const user = {
    id: seller.id,
    version: 1,
    ...names,
    phone: '+2349131234567',
    phoneProved: true,
    language: 'en',
    staff: null,
  } as const;
  await world.publish(UserChanged, { user });
  const binId = await submitted({ seller, agent }, { pet: 1000, cans: 1000 });
  await world.settled();
  const reasons = async ({ api }: typeof seller) =>
    (await api.outstanding()).map(({ code }) => code.split('.')[2]);
  expect((await agent.api.binOfSeller({ sellerId: seller.id })).seller).toMatchObject({
    name: 'Ọláyẹmí Adéṣínà',
    phone: user.phone,
  });
  expect([await reasons(seller), await reasons(agent)]).toEqual([['binWithAgent'], ['binsWaiting']]);

  await agent.api.regradeLine({
    binId,
    productId: 'cans',
    toProductId: 'pet',
    weightGrams: 900,
    reason: 'Ọláyẹmí mixed them',
  });
  await agent.api.validate({ binId });
  await seller.api.sell({ binId });
  expect([await reasons(seller), await reasons(agent)]).toEqual([['notBooked'], ['goodsNotReceived']]);
  await publishDue(seller.id, binId, 'sale', 'paid');
  await expect.poll(() => reasons(seller)).toEqual([]);

  const lastId = await submitted({ seller, agent });
  expect(await seller.api.myData()).toMatchObject({ bins: [{ id: lastId }, { id: binId }], complete: true });
  await world.publish(UserErased, { userId: seller.id });
  await world.settled();
  await world.publish(UserChanged, { user: { ...user, version: 2 } });
  await world.settled();
  expect(await agent.api.bin({ binId })).toMatchObject({
    totalKobo: 47_500,
    seller: { name: null, phone: null },
  });
  expect(await eventsOf(BinReturned, lastId)).toHaveLength(1);
  await expect(agent.api.bin({ binId: lastId })).rejects.toMatchObject(refused('binNotFound'));
  const everything = await Promise.all(
    (await cart.db.db?.collections())?.map((rows) => rows.find().toArray()) ?? [],
  );
  expect(JSON.stringify(everything)).toContain(binId);
  expect(JSON.stringify(everything)).not.toMatch(/Ọláyẹmí|9131234567/);
});
