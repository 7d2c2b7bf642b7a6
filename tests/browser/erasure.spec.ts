import { randomUUID } from 'node:crypto';
import type { Person } from '../support/people.ts';
import { expect, test } from './support/fixtures.ts';

const ROUNDS = 2;

const erase = ({ api, password }: Person) => api.account.erase.mutate({ password });

async function winners(erasure: Promise<unknown>, trade: Promise<unknown>): Promise<number> {
  return (await Promise.allSettled([erasure, trade])).filter(({ status }) => status === 'fulfilled').length;
}

test('of an erasure and a sale begun in the same moment, exactly one goes through', async ({ market }) => {
  const agent = await market.newAgent();
  for (let round = 0; round < ROUNDS; round++) {
    const seller = await market.newSeller();
    await market.fillBin(seller);
    async function sell(): Promise<void> {
      const { id: binId } = await seller.api.bin.submit.mutate({ agentId: agent.id });
      await agent.api.buying.validate.mutate({ binId });
      await seller.api.bin.sell.mutate({ binId });
    }
    expect(await winners(erase(seller), sell())).toBe(1);
  }
});

test("of an agent's erasure and a walk-in begun in the same moment, exactly one goes through", async ({
  market,
}) => {
  const weighed = [{ productId: (await market.product('PET')).id, weightGrams: 1000 }];
  for (let round = 0; round < ROUNDS; round++) {
    const agent = await market.newAgent();
    async function buy(): Promise<void> {
      const { id } = await agent.api.walkIn.weigh.mutate({ commandId: randomUUID(), phone: null, weighed });
      await agent.api.walkIn.sell.mutate({ binId: id, code: null });
    }
    expect(await winners(erase(agent), buy())).toBe(1);
  }
});

test('someone whose erasure was refused for a wrong password trades again at once', async ({ market }) => {
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
  await expect(erase({ ...seller, password: 'not this one' })).rejects.toThrow(/password/i);
  expect(await market.sale(seller, agent)).toMatchObject({ status: 'sold' });
});
