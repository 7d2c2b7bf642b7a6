import { ProductChanged } from '@tunlo/contracts/catalogue/events';
import { systemCaller } from '@tunlo/service-kit/tokens';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  type Kg,
  type Marketplace,
  PAY_ALL,
  type Person,
  reason,
  startMarketplace,
  weights,
} from './marketplace.fixtures.ts';

let market: Marketplace;
let colleague: Person;

beforeAll(async () => {
  market = await startMarketplace({ STAFF_DAILY_LIMIT_NAIRA: '1000000' });
  colleague = await market.staff();
});
afterAll(() => market.stop());

const isForbidden = (call: Promise<unknown>, code: string) =>
  expect(call).rejects.toMatchObject({ kind: 'forbidden', code });

const setLimit = ({ userId: agentId }: Person, limitKobo: number) =>
  market.settlement.as(systemCaller).setAgentLimit({ agentId, limitKobo });

describe('nobody acts on their own money', () => {
  test('a clerk who sells ₦8,000,000 to an agent with a ₦0 limit cannot receive the bin', async () => {
    const [clerk, agent] = [await market.staff('clerk'), await market.agent(false)];
    const binId = await market.sell(clerk, agent, { copper: 1000 });
    await isForbidden(market.cart.as(clerk).receive({ binIds: [binId] }), 'cart.ownLoad');
    expect((await market.cart.as(clerk).bin({ binId })).actions).toEqual([]);
    expect(await market.paidKobo(clerk)).toBe(0);
  });

  test('an operator who sells ₦800,000 cannot release it, void it, or make room for it', async () => {
    const [operator, agent] = [await market.staff(), await market.agent(false)];
    const binId = await market.sell(operator, agent, { copper: 100 });
    const [money, agents] = [market.settlement.as(operator), market.agents.as(operator)];
    const [due, agentId] = [{ dueId: `${binId}:sale`, reason }, agent.userId];
    await isForbidden(money.releaseDue(due), 'settlement.ownMoney');
    await isForbidden(money.cancelDue(due), 'settlement.ownMoney');
    await isForbidden(market.cart.as(operator).voidSale({ binId, reason, dues: PAY_ALL }), 'cart.ownSale');
    await isForbidden(money.setAgentLimit({ agentId, limitKobo: 800_000_00 }), 'settlement.ownLimit');
    await isForbidden(money.freezeAgentLimit({ agentId, frozen: false }), 'settlement.ownLimit');
    await isForbidden(agents.verify({ agentId }), 'agent.ownAgent');
    await agents.suspend({ agentId, reason });
    await isForbidden(agents.reinstate({ agentId }), 'agent.ownAgent');

    market.sandbox.setFaults({ transfer: 'fail' });
    await market.settlement.as(colleague).releaseDue(due);
    // The provider takes the transfer and fails it a moment later, which `settled` does not wait for.
    await expect
      .poll(async () => (await money.moneyOfSale({ binId })).dues)
      .toContainEqual(expect.objectContaining({ id: due.dueId, status: 'failed' }));
    market.sandbox.setFaults({ transfer: 'ok' });
    await isForbidden(money.retryDue(due), 'settlement.ownMoney');
    expect(await market.paidKobo(operator)).toBe(0);
    await market.settlement.as(colleague).retryDue(due);
    expect(await market.paidKobo(operator)).toBe(800_000_00);
    await isForbidden(money.clearExposure({ binId, reason }), 'settlement.ownMoney');
  });

  test('an operator who sells for cash decides nothing of that load, though the payee is its agent', async () => {
    const [operator, agent] = [await market.staff(), await market.agent()];
    const binId = await market.sell(operator, agent, { pet: 10 }, 'cash');
    const { load } = await market.cart.as(colleague).receive({ binIds: [binId], materials: [] });
    await market.world.settled();
    const correction = { loadId: load.id, revision: 0, materials: weights({ pet: 10 }), reason };
    await isForbidden(market.cart.as(operator).correctLoad(correction), 'cart.ownLoad');
    await isForbidden(
      market.settlement.as(operator).releaseLoad({ loadId: load.id, reason }),
      'settlement.ownMoney',
    );
    await isForbidden(
      market.settlement.as(operator).releaseDue({ dueId: `${binId}:cashAdvance`, reason }),
      'settlement.ownMoney',
    );
    expect(await market.paidKobo(agent)).toBe(0);
  });
});

test("a suspended agent's ₦40,100,000, received with no weights, is paid up to the clerk's bound", async () => {
  const [clerk, seller, agent] = [await market.staff('clerk'), await market.person(), await market.agent()];
  const binId = await market.sell(seller, agent, { copper: 5000 }, 'cash');
  await market.agents.as(colleague).suspend({ agentId: agent.userId, reason });
  await market.cart.as(clerk).receive({ binIds: [binId] });
  expect(await market.paidKobo(agent)).toBe(1_000_000_00);
  expect((await market.settlement.as(colleague).approvals({})).items).toMatchObject([
    { action: 'receipt', askedById: clerk.userId, amountKobo: 39_100_000_00 },
  ]);
  expect((await market.cart.as(agent).bin({ binId })).sale).toMatchObject({
    agentPaid: false,
    money: { agent: { status: 'held', paidKobo: 1_000_000_00, owedKobo: 39_100_000_00, withheldKobo: 0 } },
  });
});

test('a void makes no room for the next ₦48,000 under a ₦50,000 limit, until its exposure is cleared', async () => {
  const [operator, seller, agent] = [await market.staff(), await market.person(), await market.agent()];
  await setLimit(agent, 50_000_00);
  const binIds: string[] = [];
  for (const _ of [1, 2, 3, 4]) binIds.push(await market.sell(seller, agent, { copper: 6 }));
  const [binId = ''] = binIds;
  const dues = { sale: 'cancel', profit: 'cancel', cashAdvance: 'cancel' } as const;
  await market.cart.as(operator).voidSale({ binId, reason, dues });
  expect(await market.paidKobo(seller)).toBe(48_000_00);
  await market.settlement.as(operator).clearExposure({ binId, reason });
  expect(await market.paidKobo(seller)).toBe(96_000_00);
  await expect(market.settlement.as(operator).clearExposure({ binId, reason })).rejects.toMatchObject({
    code: 'settlement.nothingExposed',
  });
});

// biome-ignore format: it reads as a table
test.for<[string, Kg, Kg, number, number]>([
  ['250 kg of sawdust missing from ₦105,000', { pet: 400, sawdust: 250 }, { pet: 400 },  10_000, 108_000],
  ['₦7,020 at risk of ₦278,760',              { pet: 1032, sawdust: 3 },  { pet: 1006, sawdust: 3 }, 7020, 271_740],
  ['the PET without its copper',              { pet: 960, copper: 40 },   { pet: 960 }, 320_800, 259_200],
])('a short cash load holds the sum at risk and pays the rest: %s', async ([, sold, came, heldNaira, paidNaira]) => {
  const [clerk, seller, agent] = [await market.staff('clerk'), await market.person(), await market.agent()];
  const binId = await market.sell(seller, agent, sold, 'cash');
  const { load } = await market.cart.as(clerk).receive({ binIds: [binId], materials: weights(came) });
  const [heldKobo, paidKobo] = [heldNaira * 100, paidNaira * 100];
  const sale = async () => (await market.cart.as(agent).bin({ binId })).sale;
  expect(await market.paidKobo(agent)).toBe(paidKobo);
  expect(await market.settlement.as(agent).myEarnings()).toMatchObject({ heldKobo, paidKobo });
  expect((await sale())?.money.agent).toMatchObject({ status: 'held', paidKobo, owedKobo: heldKobo, withheldKobo: 0 });

  await market.settlement.as(colleague).releaseLoad({ loadId: load.id, withholdKobo: heldKobo, reason });
  expect(await market.paidKobo(agent)).toBe(paidKobo);
  expect(await sale()).toMatchObject({
    agentPaid: true,
    money: { agent: { status: 'part_paid', paidKobo, owedKobo: 0, withheldKobo: heldKobo } },
  });
});

test('a load bought after a steep rise names whoever made it', async () => {
  const sawdust = { id: 'sawdust', version: 2, names: { en: 'sawdust' }, image: '', retired: false };
  const product = { ...sawdust, category: 'raw', koboPerKg: 1_000_000_00 } as const;
  await market.world.publish(ProductChanged, { product, staffId: colleague.userId });
  const [clerk, seller, agent] = [await market.staff('clerk'), await market.person(), await market.agent()];
  const binId = await market.sell(seller, agent, { sawdust: 2 }, 'cash');
  const { load } = await market.cart.as(clerk).receive({ binIds: [binId] });
  expect(await market.cart.as(colleague).steepRisesOfLoad({ id: load.id })).toMatchObject([
    { wasKoboPerKg: 20_00, koboPerKg: 1_000_000_00, raisedByIds: [colleague.userId] },
  ]);
});
