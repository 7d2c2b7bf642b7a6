import { newCaller } from '@tunlo/testing/world';
import { DAY_MS, lagosDay } from '@tunlo/units/time';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Market, type Person, reason, refusal, startMarket, why } from './market.fixtures.ts';

let market: Market;
let agent: Person;

beforeAll(async () => {
  market = await startMarket();
  agent = await market.agent();
});
afterAll(() => market.stop());

describe('exposure', () => {
  test('holds a transfer until its agent is verified, and again once they are suspended', async () => {
    const [seller, newcomer] = [await market.person(), await market.agent(false)];
    const agentIds = [agent.userId, newcomer.userId];
    expect(await market.as(seller).wouldHold({ agentIds, amountKobo: 250_000 })).toEqual([newcomer.userId]);
    const sale = await market.sell(seller, newcomer);
    expect(await market.dueOf(sale)).toMatchObject({ status: 'held', reason: why('overLimit') });
    await market.setAgent(newcomer, { version: 2 });
    expect(await market.statusOf(sale)).toBe('paid');
    await market.setAgent(newcomer, { version: 4, suspended: true });
    await market.setAgent(newcomer, { version: 3 });
    expect(await market.statusOf(await market.sell(seller, newcomer))).toBe('held');
  });

  test("is nothing from just before a suspension, and the operator's own figure again after it", async () => {
    const [seller, limited] = [await market.person(), await market.agent()];
    const agentId = limited.userId;
    await market.operator().setAgentLimit({ agentId, limitKobo: 300_000 });
    await market.operator().freezeAgentLimit({ agentId, frozen: true });
    const sale = await market.sell(seller, limited);
    expect(await market.statusOf(sale)).toBe('held');
    await market.operator().freezeAgentLimit({ agentId, frozen: false });
    await market.world.settled();
    expect(await market.statusOf(sale)).toBe('paid');
    expect(await market.moneyOf(limited)).toMatchObject({ limitKobo: 300_000 });
  });

  test('leaves an agent room that they can read, and their screen hears when it changes', async () => {
    const [seller, limited] = [await market.person(), await market.agent()];
    const hints = () =>
      market.world.invalidations.filter(
        ({ topic, audience }) => topic === 'payment' && audience.includes(limited.userId),
      );
    await market.sell(seller, limited);
    await market.world.settled();
    const heard = hints().length;
    await market.operator().setAgentLimit({ agentId: limited.userId, limitKobo: 300_000 });
    expect(await market.as(limited).myLimit()).toEqual({
      limitKobo: 300_000,
      exposureKobo: 250_000,
      roomKobo: 50_000,
    });
    await expect.poll(() => hints().length).toBeGreaterThan(heard);
  });

  test('tells the operator what is held in all and since when, and lists the longest wait first', async () => {
    const newcomer = await market.agent(false);
    for (const _ of ['one', 'another']) await market.sell(await market.person(), newcomer);
    const operator = market.operator();
    const { items } = await operator.duesByStatus({ status: 'held', oldestFirst: true });
    expect(items).toEqual((await operator.duesByStatus({ status: 'held' })).items.toReversed());
    const amountKobo = items.reduce((sum, due) => sum + due.amountKobo, 0);
    expect((await operator.position()).attention).toContainEqual(
      expect.objectContaining({ see: 'held', amountKobo, since: items[0].since }),
    );
  });

  test('never passes the limit when sales race through two replicas, and falls as goods are received', async () => {
    const [limited, replica] = [await market.agent(), await market.start()];
    await market.operator().setAgentLimit({ agentId: limited.userId, limitKobo: 750_000 });
    const sellers = await Promise.all(Array.from({ length: 8 }, () => market.person()));
    const sales = sellers.map((seller) => market.saleOf(seller, limited));
    await Promise.all(sales.map(market.deliver));
    const statuses = () => Promise.all(sales.map((sale) => market.statusOf(sale)));
    await expect
      .poll(async () => (await statuses()).sort(), { interval: 250 })
      .toEqual([...Array(5).fill('held'), ...Array(3).fill('paid')]);
    await replica.stop();
    const first = await statuses();
    await market.receive(sales.filter((_, index) => first[index] === 'paid'));
    expect((await statuses()).filter((status) => status === 'paid')).toHaveLength(6);
    expect(await market.moneyOf(limited)).toMatchObject({ exposureKobo: 750_000 });
  });

  test('alerts the operator after a day, who may pay in part or cancel', async () => {
    const [seller, newcomer] = [await market.person(), await market.agent(false)];
    const [first, second] = [await market.sell(seller, newcomer), await market.sell(seller, newcomer)];
    expect(await market.alerts()).not.toContain('heldLong');
    await market.pass(DAY_MS);
    expect(await market.alerts()).toContain('heldLong');
    const release = (payKobo: number) =>
      market.operator().releaseDue({ dueId: `${first.binId}:sale`, payKobo, reason });
    await expect(release(250_001)).rejects.toMatchObject(refusal('moreThanIsDue'));
    expect(await release(200_000)).toMatchObject({
      amountKobo: 200_000,
      withheldKobo: 50_000,
      withholding: { params: { withheldKobo: 50_000, reason } },
    });
    await expect(release(200_000)).rejects.toMatchObject(refusal('cannotRelease'));
    await market.operator().cancelDue({ dueId: `${second.binId}:sale`, reason });
    await market.world.settled();
    expect(market.transfersTo(seller)).toEqual([[200_000, 'success']]);
    expect((await market.audited()).slice(-2)).toEqual(['released', 'cancelled']);
  });
});

describe("an agent's dues", () => {
  test('are the profit and the cash advanced, in one payout for the load, once they have an account', async () => {
    const buyer = newCaller();
    await market.setAgent(buyer, { version: 1 });
    const sales = [
      await market.sell(await market.person(), buyer),
      await market.sell(null, buyer, [['copper', 0.125, 8000]]),
    ];
    const dueKobo = 200_00 + 1000_00 + 2_50;
    expect(await market.as(buyer).myEarnings()).toMatchObject({
      awaitingReceiptKobo: dueKobo,
      owedKobo: 0,
      toComeKobo: dueKobo,
    });
    await market.receive(sales);
    const { items } = await market.as(buyer).myDues({});
    expect(items.map((due) => due.reason)).toEqual(Array(3).fill(why('noAccount')));
    const account = await market.addAccount(buyer);
    await market.world.settled();
    expect(market.transfersTo(account)).toEqual([[dueKobo, 'success']]);
    expect(await market.moneyOf(buyer)).toMatchObject({
      awaitingReceiptKobo: 0,
      owedKobo: 0,
      paidKobo: dueKobo,
      exposureKobo: 0,
    });
  });

  test('are held in part when 960 kg of PET arrive without their 40 kg of copper', async () => {
    const buyer = await market.agent();
    const sale = await market.sell(null, buyer, [
      ['pet', 960, 250],
      ['copper', 40, 8000],
    ]);
    const { id: loadId } = await market.receive([sale], ['copper']);
    expect((await market.as(buyer).myDues({ unpaidOnly: true })).items).toMatchObject([
      { amountKobo: 320_800_00, status: 'held', reason: why('shortLoad') },
    ]);
    expect((await market.operator().heldLoads({})).items).toMatchObject([
      { shortfallKobo: 320_000_00, agentHeldKobo: 320_800_00 },
    ]);
    expect(market.transfersTo(buyer)).toEqual([[259_200_00, 'success']]);
    await market.operator().releaseLoad({ loadId, withholdKobo: 320_000_00, reason });
    await expect(market.operator().releaseLoad({ loadId, reason })).rejects.toMatchObject(
      refusal('loadNotHeld'),
    );
    await market.world.settled();
    expect(market.transfersTo(buyer)).toEqual([
      [259_200_00, 'success'],
      [800_00, 'success'],
    ]);
  });

  test('are decided one by one when the sale is voided, even if that is the first heard of it', async () => {
    const [seller, buyer] = [await market.person(), await market.agent()];
    const sale = market.saleOf(seller, buyer);
    await market.voidSale(sale, { sale: 'cancel', profit: 'pay', cashAdvance: 'pay' });
    await market.deliver(sale);
    await market.world.settled();
    expect(await market.dueOf(sale)).toMatchObject({ status: 'cancelled', reason: why('voided') });
    expect([market.transfersTo(seller), market.transfersTo(buyer)]).toEqual([[], [[200_00, 'success']]]);
  });
});

test('the dues of some days are listed and added up, as are those of all time', async () => {
  await market.sell(await market.person(), agent);
  await market.pass(DAY_MS);
  await market.sell(await market.person(), agent, [['pet', 4, 250]]);
  const [day, paid] = [lagosDay(market.world.clock.now()), { status: 'paid' } as const];
  const { duesByStatus } = market.operator();
  expect(await duesByStatus({ ...paid, from: day })).toMatchObject({
    items: [{ amountKobo: 1000_00 }],
    totals: { count: 1, amountKobo: 1000_00 },
  });
  expect((await duesByStatus(paid)).totals).toEqual((await duesByStatus({ ...paid, to: day })).totals);
});
