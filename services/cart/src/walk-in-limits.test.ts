import { WalkInCodeIssued } from '@tunlo/contracts/cart/events';
import { newId } from '@tunlo/service-kit/ids';
import { addMs, DAY_MS, lagosDay, MINUTE_MS, startOfLagosDay } from '@tunlo/units/time';
import { beforeAll, expect, test } from 'vitest';
import { cart, newPair, staff, type User, useCart, world } from './cart.fixtures.ts';
import { payAll } from './domain/bin.fixtures.ts';
import { cartService } from './service.ts';

useCart();

let replicas: [typeof cart, typeof cart];
beforeAll(async () => {
  const start = () => world.start(cartService, { WALK_IN_NO_CODE_DAILY_NAIRA: '25000' });
  replicas = [await start(), await start()];
  world.clock.set(nextMidnight());
});

const PHONE = '+2348031234567';
const nextMidnight = () => startOfLagosDay(lagosDay(addMs(world.clock.now(), DAY_MS)));
const newAgent = async () => (await newPair()).agent;
const on = ({ caller }: User, n = 0) => replicas[n % 2 ? 1 : 0].as(caller);
const leftKobo = async (agent: User) => (await on(agent).walkInTerms()).allowance?.leftKobo;

/** PET is ₦250 per kg, so 20 kg is ₦5,000. */
function weigh(api: User['api'], phone: string | null = null, kg = 20) {
  return api.weighWalkIn({
    commandId: newId(),
    phone,
    weighed: [{ productId: 'pet', weightGrams: kg * 1000 }],
  });
}

async function buy(api: User['api'], kg?: number) {
  return api.sellWalkIn({ binId: (await weigh(api, null, kg)).id, code: null });
}

test('of 120 walk-ins of ₦5,000 with no phone, twelve at a time on two replicas, five are bought', async () => {
  const agent = await newAgent();
  const twelve = () => Promise.allSettled(Array.from({ length: 12 }, (_, n) => buy(on(agent, n))));
  const answers = [];
  while (answers.length < 120) answers.push(...(await twelve()));
  const refusals = answers.flatMap((answer) => (answer.status === 'rejected' ? answer.reason : []));
  expect(refusals).toHaveLength(115);
  expect(new Set(refusals.map(({ kind, code }) => `${kind} ${code}`))).toEqual(
    new Set(['conflict cart.noCodeAllowanceSpent']),
  );
  expect((await agent.api.purchases({})).totals).toMatchObject({ count: 5, totalKobo: 25_000_00 });
});

test('the allowance counts a sale whose SMS did not come and one voided, but none with a code', async () => {
  const agent = await newAgent();
  const api = on(agent);
  for (const kg of [20, 20, 20]) await buy(api, kg);
  await staff().api.voidSale({ binId: (await buy(api)).id, reason: 'Invented', dues: payAll });
  await api.sellWalkIn({ binId: (await weigh(api, PHONE, 16)).id, code: null });
  expect(await leftKobo(agent)).toBe(1000_00);

  const spent = {
    reason: { code: 'cart.noCodeAllowanceSpent', params: { dailyKobo: 25_000_00, leftKobo: 1000_00 } },
  };
  await expect(weigh(api, null, 5)).rejects.toMatchObject(spent);
  const { id: binId } = await weigh(api, PHONE, 5);
  await expect(api.sellWalkIn({ binId, code: null })).rejects.toMatchObject(spent);
  const issued = (await cart.emitted(WalkInCodeIssued)).find((event) => event.binId === binId);
  await api.sellWalkIn({ binId, code: world.sealer.open(issued?.sealedCode ?? '') });

  const last = { binId: (await weigh(api, null, 4)).id, code: null };
  const repeats = await Promise.all([0, 1, 2, 3].map((n) => on(agent, n).sellWalkIn(last)));
  expect(new Set(repeats.map(({ sale }) => sale?.number)).size).toBe(1);
  expect([await leftKobo(agent), await leftKobo(await newAgent())]).toEqual([0, 25_000_00]);

  world.clock.set(addMs(nextMidnight(), -MINUTE_MS));
  expect(await leftKobo(agent)).toBe(0);
  world.clock.advance(MINUTE_MS);
  expect((await buy(api)).status).toBe('sold');
});

test('with no daily cap set there is none', async () => {
  const { api } = await newAgent();
  for (let n = 0; n < 6; n++) expect((await buy(api)).status).toBe('sold');
  expect(await api.walkInTerms()).toEqual({ noCodeLimitKobo: 5000_00, priceState: 'Lagos', allowance: null });
});

test('of two first weighings for one phone, made at once on two replicas, one stands', async () => {
  const agent = await newAgent();
  for (let round = 1; round <= 10; round++) {
    const phone = `+23480312345${10 + round}`;
    const made = await Promise.all([0, 1].map((n) => weigh(on(agent, n), phone)));
    const { items } = await agent.api.pending({});
    expect(items).toHaveLength(round);
    expect(made.map(({ id }) => id)).toContain(items.find(({ seller }) => seller.phone === phone)?.id);
  }
});
