import { DepotChanged } from '@tunlo/contracts/agent/events';
import { UserChanged } from '@tunlo/contracts/auth/events';
import {
  BinDelivered,
  BinReceived,
  BinReturned,
  BinVoided,
  LoadCorrected,
} from '@tunlo/contracts/cart/events';
import { OperatorActed } from '@tunlo/contracts/operator-events';
import { everyItem } from '@tunlo/contracts/page';
import { expect, test } from 'vitest';
import {
  cart,
  eventsOf,
  newPair,
  person,
  publishAccount,
  publishDue,
  readsOfBins,
  refused,
  sold,
  staff,
  submitted,
  twenty,
  useCart,
  world,
} from './cart.fixtures.ts';
import { given, payAll } from './domain/bin.fixtures.ts';
import type { SoldBin } from './domain/bin.ts';
import { rowOf } from './store/bin-rows.ts';

useCart();

const auditOf = async (id: string) =>
  (await cart.emitted(OperatorActed)).filter(({ subject }) => subject.id === id);

test('an agent delivers many bins at once, all or none, however often they tap', async () => {
  const pair = await newPair();
  const binIds = [await sold(pair), await sold(pair)];
  const { api } = pair.agent;
  await expect(api.deliver({ binIds: [...binIds, await sold(await newPair())] })).rejects.toMatchObject(
    refused('notYours'),
  );
  await expect(api.deliver({ binIds: [...binIds, await submitted(pair)] })).rejects.toMatchObject(
    refused('isSubmitted'),
  );
  expect((await api.purchases({ stage: 'inStore' })).totals).toEqual({
    count: 2,
    weightGrams: 20_000,
    totalKobo: 500_000,
    profitKobo: 40_000,
  });

  await twenty(() => api.deliver({ binIds: [...binIds, ...binIds] }));
  for (const binId of binIds) expect(await eventsOf(BinDelivered, binId)).toHaveLength(1);
  expect((await api.purchases({ stage: 'inStore' })).items).toEqual([]);
  expect((await api.purchases({ stage: 'gone' })).items.map(({ id }) => id)).toEqual(binIds.toReversed());
  expect((await staff('clerk').api.deliveries({})).items).toMatchObject([
    { agentId: pair.agent.id, agentUsername: 'musa', count: 2 },
  ]);
});

test('deliveries can be listed by who has waited longest, a page at a time', async () => {
  const [second, first] = [await newPair(), await newPair()];
  const starts = [];
  for (const pair of [first, second, first]) {
    const binId = await sold(pair);
    await world.clock.advance(60_000);
    await pair.agent.api.deliver({ binIds: [binId] });
    starts.push((await pair.agent.api.bin({ binId })).timeline.at(-1)?.at);
  }
  const listed = [];
  for await (const row of everyItem((cursor) =>
    staff().api.deliveries({ cursor, limit: 1, oldestFirst: true }),
  ))
    listed.push(row);
  expect(listed.slice(-2)).toMatchObject([
    { agentId: first.agent.id, count: 2, since: starts[0] },
    { agentId: second.agent.id, count: 1, since: starts[1] },
  ]);
});

test('960 kg of PET and 40 kg of copper are sold for cash, and only the PET arrives', async () => {
  const pair = await newPair();
  const [petId, copperId] = [
    await sold(pair, { pet: 960_000 }, 'cash'),
    await sold(pair, { copper: 40_000 }, 'cash'),
  ];
  const clerk = staff('clerk');
  const binIds = (await clerk.api.receivable({ agentId: pair.agent.id })).items.map(({ id }) => id);
  const receipts = await twenty(() =>
    clerk.api.receive({ binIds, materials: [{ productId: 'pet', receivedGrams: 965_000 }] }),
  );

  const loadIds = [...new Set(receipts.map(({ load }) => load.id))];
  expect(loadIds).toHaveLength(1);
  const load = { binCount: 2, soldKobo: 56_000_000, shortfallKobo: 32_000_000 };
  expect(await eventsOf(BinReceived, petId)).toMatchObject([{ load, shortfallKobo: 0 }]);
  expect(await eventsOf(BinReceived, copperId)).toMatchObject([{ load, shortfallKobo: 32_000_000 }]);
  expect(await auditOf(String(loadIds[0]))).toMatchObject([{ staffId: clerk.id, details: load }]);

  const agentPaid = async () => (await pair.agent.api.bin({ binId: petId })).sale?.agentPaid;
  await publishDue(pair.agent.id, petId, 'profit', 'paid');
  await world.settled();
  expect(await agentPaid()).toBe(false);
  await publishDue(pair.agent.id, petId, 'cashAdvance', 'paid');
  await expect.poll(agentPaid).toBe(true);
});

const pet = (kg: number) => [{ productId: 'pet', receivedGrams: kg * 1000 }];

test('the second to receive a load is told who received it, and at what', async () => {
  const binIds = [await sold(await newPair())];
  const [first, second] = [staff('clerk'), staff()];
  const names = { username: 'bola', firstName: 'Bola', lastName: 'Ade', email: 'bola@example.com' };
  const rest = { phone: null, phoneProved: false, language: 'en', staff: 'clerk' } as const;
  await world.publish(UserChanged, { user: { id: first.id, version: 1, ...names, ...rest } });
  await world.settled();
  for (const _ of ['once', 'again after a lost reply']) {
    expect(await first.api.receive({ binIds, materials: pet(9) })).toMatchObject({ alreadyReceived: false });
  }
  const told = { alreadyReceived: true, receiverName: 'Bola Ade', load: { materials: pet(9) } };
  expect(await second.api.receive({ binIds, materials: pet(10) })).toMatchObject(told);
  expect(await first.api.receive({ binIds, materials: pet(10) })).toMatchObject(told);
});

test("an operator corrects a load's weights once, against the weights that they saw", async () => {
  const pair = await newPair();
  const binIds = [await sold(pair), await sold(pair)];
  const [binId = ''] = binIds;
  const [clerk, { api }] = [staff('clerk'), staff()];
  expect(await api.load({ id: binId })).toBeNull();
  const { id: loadId } = (await clerk.api.receive({ binIds, materials: pet(200) })).load;
  const correction = { loadId, revision: 0, materials: pet(16), reason: 'A slip' };
  await expect(clerk.api.correctLoad(correction)).rejects.toMatchObject({ kind: 'forbidden' });
  const agentAsOperator = person({ ...pair.agent.caller, staff: 'operator' });
  await expect(agentAsOperator.api.correctLoad(correction)).rejects.toMatchObject(refused('ownLoad'));

  await Promise.all([api, api, staff().api].map(({ correctLoad }) => correctLoad(correction)));
  await expect(api.correctLoad({ ...correction, materials: pet(20) })).rejects.toMatchObject(
    refused('loadChanged'),
  );
  const load = { materials: pet(16), shortfallKobo: 1000_00, corrections: [{ wasGrams: 200_000 }] };
  const parts = Object.fromEntries(binIds.map((id) => [id, 500_00]));
  expect(await cart.emitted(LoadCorrected)).toMatchObject([{ load, parts }]);
  for (const id of [loadId, binId]) expect(await api.load({ id })).toMatchObject({ load });
  expect((await pair.agent.api.bin({ binId })).sale?.shortfallKobo).toBe(500_00);
  expect((await api.salesPage({})).items).toContainEqual(expect.objectContaining({ shortfallKobo: 500_00 }));
  expect((await auditOf(loadId)).map(({ details }) => details.agentId)).toEqual([
    pair.agent.id,
    pair.agent.id,
  ]);
});

test('a load in a closed depot can be corrected down, and not up', async () => {
  const { api } = staff();
  const depot = { id: 'shut', name: 'Shut', state: 'Lagos', address: '1 Depot Road', clerkIds: [] };
  async function tell(version: number, closed: boolean) {
    await world.publish(DepotChanged, { depot: { ...depot, version, closed } });
    await world.settled();
  }
  await tell(1, false);
  const binIds = [await sold(await newPair())];
  const { load } = await api.receive({ binIds, materials: pet(9), depotId: depot.id });
  await tell(2, true);
  const correct = (kg: number) =>
    api.correctLoad({ loadId: load.id, revision: 0, materials: pet(kg), reason: 'A slip' });
  await expect(correct(10)).rejects.toMatchObject({ code: 'stock.depotClosed' });
  await correct(8);
  expect(await api.load({ id: load.id })).toMatchObject({ load: { materials: pet(8) } });
  await tell(3, false);
});

test('the reconciler is given an old sale again each time that it changes, and any that it names', async () => {
  const pair = await newPair();
  const [untouched, received, voided] = [await sold(pair), await sold(pair), await sold(pair)];
  const { api } = staff();
  const idsOf = async (filter: object) => (await api.salesPage(filter)).items.map(({ sale }) => sale.binId);
  async function changedBy(act: () => Promise<unknown>) {
    world.clock.advance(1000);
    const changedSince = world.clock.now();
    await act();
    return idsOf({ changedSince });
  }

  expect(await changedBy(() => api.receive({ binIds: [received] }))).toEqual([received]);
  const correction = { loadId: (await api.load({ id: received }))?.load.id, revision: 0, materials: pet(8) };
  expect(await changedBy(() => api.correctLoad({ ...correction, reason: 'A slip' }))).toEqual([received]);
  expect(await changedBy(() => api.voidSale({ binId: voided, reason: 'A slip', dues: payAll }))).toEqual([
    voided,
  ]);
  expect(await idsOf({ binIds: [untouched] })).toEqual([untouched]);
});

test('totals and receipts follow what was cancelled, withheld, redirected and kept after a void', async () => {
  const pair = await newPair();
  const { seller, agent } = pair;
  const [cut, cancelled, voided] = [await sold(pair), await sold(pair), await sold(pair)];
  const other = await publishAccount(seller.id, { preferred: false, lastDigits: '4321' });
  const withheld = { withheldKobo: 100_000, withheldBecause: 'It was wet' };
  await publishDue(seller.id, cut, 'sale', 'paid', 1, {
    amountKobo: 150_000,
    ...withheld,
    sentToId: other.id,
  });
  await publishDue(agent.id, cut, 'profit', 'paid', 1, { amountKobo: 12_000 });
  await publishDue(seller.id, cancelled, 'sale', 'cancelled', 1, { amountKobo: 250_000, withheldKobo: 0 });
  await staff().api.voidSale({ binId: voided, reason: 'Burnt', dues: payAll });
  await world.settled();

  expect((await seller.api.sellHistory({ limit: 1 })).totals).toMatchObject({
    count: 1,
    weightGrams: 10_000,
    totalKobo: 150_000,
  });
  expect((await agent.api.purchases({ limit: 1 })).totals).toMatchObject({
    count: 2,
    totalKobo: 500_000,
    profitKobo: 52_000,
  });
  expect((await agent.api.purchases({ stage: 'gone' })).totals).toMatchObject({
    count: 0,
    profitKobo: 20_000,
  });
  expect(await seller.api.receipt({ binId: cut })).toMatchObject({ account: { lastDigits: '4321' } });
  expect(JSON.stringify(await agent.api.receipt({ binId: cut }))).not.toMatch(/wet|lastDigits/);
  expect(await staff().api.moneyOfSales({ binIds: [cut, voided] })).toMatchObject({
    [cut]: { seller: { status: 'part_paid' } },
    [voided]: { seller: { status: 'cancelled' } },
  });
});

test('an operator cannot return a bin that they are selling', async () => {
  const pair = await newPair();
  const binId = await submitted(pair);
  const { api } = person({ ...pair.seller.caller, staff: 'operator' });
  await expect(api.returnBin({ binId, reason: 'Mine' })).rejects.toMatchObject(refused('ownSale'));
});

test('a load that makes no sense is refused whole', async () => {
  const pair = await newPair();
  const [binId, earlier, others] = [await sold(pair), await sold(pair), await sold(await newPair())];
  const { api } = staff();
  await api.receive({ binIds: [earlier] });
  const weighing = (...ids: string[]) => ({
    binIds: [binId],
    materials: ids.map((productId) => ({ productId, receivedGrams: 0 })),
  });
  await expect(api.receive({ binIds: [binId, others] })).rejects.toMatchObject(refused('mixedLoad'));
  await expect(api.receive({ binIds: [binId, earlier] })).rejects.toMatchObject(refused('notReceivable'));
  await expect(api.receive(weighing('cans'))).rejects.toMatchObject(refused('notInLoad'));
  await expect(api.receive(weighing('pet', 'pet'))).rejects.toMatchObject(refused('weighedTwice'));
  const agentAsClerk = person({ ...pair.agent.caller, staff: 'clerk' });
  await expect(agentAsClerk.api.receive({ binIds: [binId] })).rejects.toMatchObject(refused('ownLoad'));
  expect((await api.receive(weighing('pet'))).load.shortfallKobo).toBe(250_000);
});

test('the operator finds a sale by its number, voids it once, and returns a waiting bin', async () => {
  const pair = await newPair();
  const [binId, waitingId] = [await sold(pair), await submitted(pair)];
  const { api } = staff();
  const number = (await api.bin({ binId })).sale?.number ?? '';
  const found = async (input: object) => (await api.findBins(input)).items.map(({ id }) => id);
  expect(await found({ search: ` ${number.replace('-', ' ').toLowerCase()}` })).toEqual([binId]);
  expect(await found({ search: waitingId })).toEqual([waitingId]);
  expect(await found({ sellerId: pair.seller.id })).toEqual([waitingId, binId]);
  expect(await found({ search: '(' })).toEqual([]);

  const voiding = { binId, reason: 'Invented', dues: { ...payAll, sale: 'cancel' } } as const;
  await api.voidSale(voiding);
  expect((await api.voidSale(voiding)).timeline.at(-1)).toMatchObject({ by: 'operator', reason: 'Invented' });
  await api.voidSale({ ...voiding, dues: { ...voiding.dues, cashAdvance: 'cancel' } });
  for (const other of [{ dues: payAll }, { reason: 'Burnt' }]) {
    await expect(staff().api.voidSale({ ...voiding, ...other })).rejects.toMatchObject({
      kind: 'conflict',
      reason: { code: 'cart.voidedOtherwise', params: { reason: 'Invented' } },
    });
  }
  expect(await eventsOf(BinVoided, binId)).toMatchObject([{ dues: voiding.dues, sale: { number } }]);
  expect(await auditOf(binId)).toMatchObject([{ action: 'cart.audit.voided' }]);
  expect(await pair.seller.api.sellHistory({})).toMatchObject({
    items: [{ status: 'voided' }],
    totals: { count: 0 },
  });

  const names = { username: 'ada', email: 'ada@example.com', firstName: 'Ada', lastName: 'Obi' };
  const rest = { phone: null, phoneProved: false, language: 'en', staff: null } as const;
  await world.publish(UserChanged, { user: { id: pair.seller.id, version: 1, ...names, ...rest } });
  await world.settled();
  const returned = await api.returnBin({ binId: waitingId, reason: 'The agent has moved' });
  expect(returned).toMatchObject({ status: 'open', seller: { name: 'Ada Obi' } });
  expect(await eventsOf(BinReturned, waitingId)).toMatchObject([{ cause: 'returned' }]);
  expect(await auditOf(waitingId)).toMatchObject([{ details: { reason: 'The agent has moved' } }]);
});

test('nobody reads a bin that is not theirs, and pending hides one with every line rejected', async () => {
  const pair = await newPair();
  const binId = await submitted(pair);
  const { agent: other } = await newPair();
  await expect(other.api.bin({ binId })).rejects.toMatchObject({ kind: 'forbidden' });
  await expect(other.api.binOfSeller({ sellerId: pair.seller.id })).rejects.toMatchObject({
    kind: 'forbidden',
  });
  await pair.agent.api.rejectLine({ binId, productId: 'pet' });
  expect((await pair.agent.api.pending({})).items).toEqual([]);
  expect((await pair.agent.api.pending({ withAllRejected: true })).items).toHaveLength(1);
});

test('an agent can ask for the longest wait first, and is told how many wait', async () => {
  const pair = await newPair();
  const first = await submitted(pair);
  world.clock.advance(1000);
  await submitted({ ...pair, seller: (await newPair()).seller });
  expect(await pair.agent.api.pending({ limit: 1, oldestFirst: true })).toMatchObject({
    items: [{ id: first }],
    count: 2,
  });
});

test('a sale at 23:30 UTC on 31 December is counted in January', async () => {
  const pair = await newPair();
  world.clock.set('2030-12-31T22:30:00.000Z');
  await sold(pair);
  world.clock.set('2030-12-31T23:30:00.000Z');
  const binId = await sold(pair);
  world.clock.set('2031-01-01T12:00:00.000Z');
  for (const period of ['today', 'month', 'year'] as const) {
    expect(await pair.seller.api.sellHistory({ period })).toMatchObject({
      items: [{ id: binId }],
      totals: { count: 1 },
    });
  }
  expect((await pair.seller.api.sellHistory({})).totals.count).toBe(2);
});

test('each period of a history holds its own sales, for seller and agent', async () => {
  const pair = await newPair();
  const newestFirst: string[] = [];
  for (const day of ['2031-12-31', '2032-02-29', '2032-03-14', '2032-03-15']) {
    world.clock.set(`${day}T12:00:00.000Z`);
    newestFirst.unshift(await sold(pair));
  }
  for (const [period, count] of [
    ['today', 1],
    ['month', 2],
    ['year', 3],
    [undefined, 4],
  ] as const) {
    const expected = { items: newestFirst.slice(0, count).map((id) => ({ id })), totals: { count } };
    expect(await pair.seller.api.sellHistory({ period })).toMatchObject(expected);
    expect(await pair.agent.api.purchases({ period })).toMatchObject(expected);
  }
});

test('cart knows who is an agent', async () => {
  const { seller, agent } = await newPair();
  await expect.poll(() => agent.api.isAgent(), { timeout: 15_000 }).toBe(true);
  expect(await seller.api.isAgent()).toBe(false);
});

test('1,001 sales in one instant are totalled past any page, and paged without loss, from indexes', async () => {
  const as = (userId: string) => person({ userId, signInId: 'any', staff: null }).api;
  const rows = Array.from({ length: 1001 }, (_, n) => {
    const bin = given('sold', { pet: 1000 }, `many${n}`) as SoldBin;
    return rowOf({ ...bin, sale: { ...bin.sale, number: `N${n}` } });
  });
  await cart.db.model('bins').insertMany(rows);

  const totals = { count: 1001, weightGrams: 1_001_000, totalKobo: 25_025_000, profitKobo: 2_002_000 };
  const { api } = staff();
  const reads = await readsOfBins(async () => {
    expect((await as('seller').sellHistory({ limit: 5 })).totals).toEqual(totals);
    expect((await as('agent').purchases({ limit: 5 })).totals).toEqual(totals);
    await Promise.all([
      as('agent').pending({}),
      api.findBins({ limit: 5 }),
      api.findBins({ search: 'K7M2-9QXD' }),
      api.findBins({ search: 'many7' }),
      api.findBins({ search: '0803 123 4567' }),
      api.deliveries({}),
    ]);
  });
  expect(reads.length).toBeGreaterThan(8);
  expect(reads.filter(({ docsExamined }) => docsExamined > 30).map(({ command }) => command)).toEqual([]);

  const seen = new Set<string>();
  for await (const { sale, status } of everyItem((cursor) => api.salesPage({ cursor, limit: 400 }))) {
    if (sale.agentId === 'agent' && status === 'sold') seen.add(sale.binId);
  }
  expect(seen.size).toBe(1001);
});
