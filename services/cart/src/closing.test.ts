import { UserErased } from '@tunlo/contracts/auth/events';
import { newId } from '@tunlo/service-kit/ids';
import { beforeAll, expect, test } from 'vitest';
import {
  type cart,
  newPair,
  publishDue,
  refused,
  sold,
  staff,
  type User,
  useCart,
  world,
} from './cart.fixtures.ts';
import { payAll } from './domain/bin.fixtures.ts';
import { CLOSING_MS } from './domain/closing.ts';
import { cartService } from './service.ts';

useCart();

let second: typeof cart;
beforeAll(async () => {
  second = await world.start(cartService);
});

type Pair = { seller: User; agent: User };

const pet = { productId: 'pet', weightGrams: 1000 };
const submit = ({ seller, agent }: Pair) => seller.api.submit({ agentId: agent.id });
const walkIn = ({ agent }: Pair) =>
  agent.api.weighWalkIn({ commandId: newId(), phone: null, weighed: [pet] });

async function close({ caller }: User, closingId = 'closing') {
  return (await second.as(caller).beginClosing({ closingId })).obstacles.map(
    ({ code }) => code.split('.')[2],
  );
}

async function readyPair(): Promise<Pair> {
  const pair = await newPair();
  await pair.seller.api.setLine(pet);
  return pair;
}

test.each([
  ['a seller', 'a submission', 'seller', submit, 'cart.youAreClosing'],
  ['an agent', 'a submission', 'agent', submit, 'cart.agentNotBuying'],
  ['an agent', 'a walk-in', 'agent', walkIn, 'cart.youAreClosing'],
] as const)(
  'of the closing of %s and %s on two replicas, exactly one stands',
  async (_who, _what, role, trade, code) => {
    const pairs = await Promise.all(Array.from({ length: 20 }, readyPair));
    await world.settled();
    for (const [round, pair] of pairs.entries()) {
      // Reads of their own put the closing later and later, so that it meets each step of the trade.
      async function closeLater() {
        for (let reads = 0; reads < round % 5; reads++) await second.as(pair.agent.caller).isAgent();
        return close(pair[role]);
      }
      const traded = trade(pair).then(
        () => 'traded',
        (refusal) => refusal.code,
      );
      const [obstacles, outcome] = await Promise.all([closeLater(), traded]);
      expect(outcome).toBe(obstacles.length > 0 ? 'traded' : code);
    }
  },
);

test('trade resumes when every erasure under way has failed, and a refused closing stops none', async () => {
  const pair = await readyPair();
  const { seller, agent } = pair;
  for (const closingId of ['first', 'first', 'second']) expect(await close(seller, closingId)).toEqual([]);
  await seller.api.endClosing({ closingId: 'first' });
  await expect(submit(pair)).rejects.toMatchObject(refused('youAreClosing'));
  await seller.api.endClosing({ closingId: 'second' });
  expect((await submit(pair)).status).toBe('submitted');
  expect(await close(agent)).toEqual(['binsWaiting']);
  expect((await walkIn(pair)).status).toBe('validated');
});

test('a closing that nobody ends lapses, unless its erasure went through', async () => {
  const [abandoned, erased] = [await readyPair(), await readyPair()];
  const { eraseBy } = await abandoned.seller.api.beginClosing({ closingId: 'closing' });
  await close(erased.seller);
  await world.publish(UserErased, { userId: erased.seller.id });
  await world.settled();
  world.clock.set(eraseBy);
  await expect(submit(abandoned)).rejects.toMatchObject(refused('youAreClosing'));
  world.clock.advance(CLOSING_MS);
  expect((await submit(abandoned)).status).toBe('submitted');
  await erased.seller.api.setLine(pet);
  await expect(submit(erased)).rejects.toMatchObject(refused('youAreClosing'));
});

test('a voided sale that pays keeps both its people open until settlement has booked it', async () => {
  const { seller, agent } = await newPair();
  const binId = await sold({ seller, agent });
  await staff().api.voidSale({ binId, reason: 'Lost in a flood', dues: payAll });
  expect([await close(seller), await close(agent)]).toEqual([['notBooked'], ['notBooked']]);
  await publishDue(seller.id, binId, 'sale', 'paid');
  await publishDue(agent.id, binId, 'profit', 'paid');
  await world.settled();
  expect([await close(seller), await close(agent)]).toEqual([[], []]);
});
