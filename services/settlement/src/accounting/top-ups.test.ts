import { randomUUID } from 'node:crypto';
import { allItems } from '@tunlo/contracts/page';
import { addDays, DAY_MS, lagosDay } from '@tunlo/units/time';
import { afterEach, expect, test } from 'vitest';
import { type Market, reason, refusal, startMarket } from '../market.fixtures.ts';

const OPENING_KOBO = 1_000_000_000_00;

let market: Market;
afterEach(() => market.stop());

const byHand = (amountKobo: number, reference: string, more = {}) =>
  market.operator().recordMoneyIn({ type: 'topUp', commandId: randomUUID(), amountKobo, reference, ...more });

async function standing() {
  const { ledgerKobo, gapKobo, causes } = await market.operator().floatStanding();
  return {
    ledgerKobo,
    gapKobo,
    ...Object.fromEntries(causes.map(({ cause, amountKobo }) => [cause, amountKobo])),
  };
}

async function credit(amountKobo: number) {
  const { providerKobo } = await market.operator().floatStanding();
  market.sandbox.setBalance(Number(providerKobo) + amountKobo);
}

async function decideLatest(isTopUp = true) {
  await standing();
  const { items } = await market.operator().floatCredits({});
  const decide = () => market.operator().decideCredit({ movementId: items[0]?.id ?? '', isTopUp });
  await Promise.all([decide(), decide()]);
}

/** Makes the books those of a release that kept no top-ups, nor totals by day. */
async function upgrade() {
  const { db } = market.service();
  await market.operator().position();
  await db.collection<{ _id: string }>('figures').deleteMany({ _id: /^(posted|margin)/ });
  await db
    .collection<{ _id: string }>('meta')
    .updateOne({ _id: 'schema' }, { $set: { version: 2, oldestReader: 1 } });
  await market.service().runJob('top-ups');
  for (const name of ['float_states', 'float_movements']) await db.collection(name).deleteMany();
  await (await market.backUp())();
}

test('the float is shown without reading the top-ups that the provider has confirmed', async () => {
  market = await startMarket();
  await decideLatest();
  for (const amountKobo of [100_00, 200_00, 300_00]) {
    await credit(amountKobo);
    await decideLatest();
  }
  await byHand(400_00, 'UNSEEN');
  const { db } = market.service();
  const mongo = db.getClient().db(db.name);
  await mongo.command({ profile: 1, filter: { 'command.aggregate': 'book_records' } });
  expect(await standing()).toMatchObject({ unseenTopUps: -400_00 });
  await mongo.command({ profile: 0 });
  const profile = mongo.collection('system.profile');
  expect(await profile.find().toArray()).toMatchObject([{ docsExamined: 1 }]);
  // The market takes whatever is left there for a collection scan.
  await profile.drop();
});

test('a top-up that comes both ways is booked once, in whichever order', async () => {
  market = await startMarket();
  expect(await standing()).toEqual({ ledgerKobo: 0, gapKobo: OPENING_KOBO, credits: OPENING_KOBO });
  await decideLatest();
  const agrees = (kobo: number) => ({ ledgerKobo: OPENING_KOBO + kobo, gapKobo: 0 });
  expect(await standing()).toEqual(agrees(0));

  await byHand(100_00, 'HAND-FIRST');
  expect(await standing()).toMatchObject({ gapKobo: -100_00, unseenTopUps: -100_00 });
  await credit(100_00);
  expect(await standing()).toEqual(agrees(100_00));

  await credit(200_00);
  expect(await byHand(200_00, 'CREDIT-WAITS')).toMatchObject({ wasBooked: false });
  expect(await standing()).toEqual(agrees(300_00));

  await credit(400_00);
  await decideLatest();
  expect(await byHand(400_00, 'CONFIRMED-FIRST')).toMatchObject({ wasBooked: true });
  expect(await standing()).toEqual(agrees(700_00));

  // A second top-up of the same sum is another top-up.
  await credit(400_00);
  await standing();
  const [waiting] = (await market.operator().floatCredits({})).items;
  await Promise.all([
    byHand(400_00, 'RACING'),
    market.operator().decideCredit({ movementId: waiting?.id ?? '', isTopUp: true }),
  ]);
  expect(await standing()).toEqual(agrees(1100_00));

  // A credit that was set aside is no top-up, so one of its sum still has its own to come.
  await credit(800_00);
  await decideLatest(false);
  await byHand(800_00, 'AFTER-A-REFUND');
  await credit(800_00);
  expect(await standing()).toEqual({ ...agrees(1900_00), gapKobo: 800_00, setAside: 800_00 });
});

test('a reference is booked once however it is typed, until its top-up is reversed', async () => {
  market = await startMarket({ PAYOUT_PROVIDER: 'manual' });
  const [first, repeat] = await Promise.all(
    [1, 2].map(() => byHand(500_00, 'NIP-001', { commandId: 'one' })),
  );
  expect(repeat).toEqual(first);
  await expect(byHand(50_00, ' nip 001')).rejects.toMatchObject(refusal('books.referenceTaken'));
  await expect(byHand(50_00, ' ')).rejects.toMatchObject(refusal('books.referenceRequired'));
  const tomorrow = addDays(lagosDay(market.world.clock.now()), 1);
  await expect(byHand(50_00, 'A', { day: tomorrow })).rejects.toMatchObject(refusal('books.dayInFuture'));
  await expect(byHand(50_00, 'A', { day: '0027-01-01' })).rejects.toMatchObject(refusal('books.dayTooOld'));

  await Promise.all([1, 2].map(() => market.operator().reverseRecord({ recordId: first?.id ?? '', reason })));
  await byHand(50_00, 'NIP-001');
  expect(await standing()).toEqual({ ledgerKobo: 50_00, gapKobo: null });
  expect(await market.audited()).toEqual(['topUp', 'reversed', 'topUp']);
  await expect(market.operator().cutOver({ amountKobo: 0 })).rejects.toMatchObject(
    refusal('books.noCutOver'),
  );
});

test("a transfer's return is no top-up, and the gap names its other causes", async () => {
  market = await startMarket();
  await decideLatest();
  const [seller, agent] = [await market.person(), await market.agent()];
  market.sandbox.setFaults({ transfer: 'fail' });
  const failed = await market.sell(seller, agent);
  await expect.poll(() => market.statusOf(failed)).toBe('failed');
  await market.operator().cancelDue({ dueId: (await market.dueOf(failed))?.id ?? '', reason });
  expect(await standing()).toEqual({ ledgerKobo: OPENING_KOBO, gapKobo: 0 });

  market.sandbox.setFaults({ transfer: 'slow' });
  await market.sell(seller, agent);
  await credit(-50_00);
  await credit(70_00);
  await decideLatest(false);
  await expect.poll(standing).toEqual({
    ...{ ledgerKobo: OPENING_KOBO, gapKobo: -2490_00 },
    ...{ underWay: -2500_00, unexplained: -10_00, charges: -50_00, setAside: 70_00 },
  });
  await Promise.all([market.operator().bookCharges(), market.operator().bookCharges()]);
  expect(await standing()).toMatchObject({ ledgerKobo: OPENING_KOBO - 50_00, gapKobo: -2440_00 });

  market.sandbox.setFaults({ transfer: 'down' });
  await byHand(1_00, 'WHILE-AWAY');
  expect(await standing()).toMatchObject({ gapKobo: null, unseenTopUps: -1_00 });
});

test("every page of the provider's ledger is read", async () => {
  market = await startMarket();
  for (let n = 1; n <= 120; n++) market.sandbox.setBalance(OPENING_KOBO + n);
  expect((await market.operator().floatStanding()).causes).toEqual([
    { cause: 'credits', count: 121, amountKobo: OPENING_KOBO + 120 },
  ]);
});

test('an existing installation has one cut-over, and only later top-ups are read in', async () => {
  market = await startMarket();
  const sale = await market.sell(await market.person(), await market.agent());
  await expect.poll(() => market.statusOf(sale)).toBe('paid');
  const before = await market.operator().balanceSheet({});
  await upgrade();
  expect(await market.operator().balanceSheet({})).toEqual(before);
  expect(await standing()).toEqual({ ledgerKobo: -2510_00, gapKobo: OPENING_KOBO, cutOver: OPENING_KOBO });

  await credit(900_00);
  const cutOver = (amountKobo: number) => market.operator().cutOver({ amountKobo });
  await expect(cutOver(OPENING_KOBO)).rejects.toMatchObject(refusal('books.floatMoved'));
  await Promise.all([cutOver(OPENING_KOBO + 900_00), cutOver(OPENING_KOBO + 900_00)]);
  const ledgerKobo = OPENING_KOBO + 900_00 - 2510_00;
  expect(await standing()).toEqual({ ledgerKobo, gapKobo: 0 });
  expect((await market.operator().balanceSheet({})).equity).toContainEqual({
    account: 'openingEquity',
    kobo: OPENING_KOBO + 900_00,
  });

  const day = addDays(lagosDay(market.world.clock.now()), -1);
  await expect(byHand(900_00, 'OLD', { day })).rejects.toMatchObject(refusal('books.beforeCutOver'));
  await expect(byHand(900_00, 'LATE')).rejects.toMatchObject(refusal('books.inCutOver'));
  await credit(30_00);
  await expect(cutOver(30_00)).rejects.toMatchObject(refusal('books.cutOverMade'));
  expect(await standing()).toEqual({ ledgerKobo, gapKobo: 30_00, credits: 30_00 });
  await credit(900_00);
  await byHand(900_00, 'ANOTHER');
  expect(await standing()).toEqual({ ledgerKobo: ledgerKobo + 900_00, gapKobo: 30_00, credits: 30_00 });
});

test('a top-up from days before the cut-over is not booked again by hand days after it', async () => {
  market = await startMarket();
  await upgrade();
  await credit(900_00);
  market.world.clock.advance(3 * DAY_MS);
  await market.operator().cutOver({ amountKobo: OPENING_KOBO + 900_00 });
  market.world.clock.advance(2 * DAY_MS);
  await expect(byHand(900_00, 'LATE')).rejects.toMatchObject(refusal('books.inCutOver'));
  expect(await standing()).toEqual({ ledgerKobo: OPENING_KOBO + 900_00, gapKobo: 0 });
});

test('when paying by hand, the cut-over takes the balance that the operator gives', async () => {
  market = await startMarket({ PAYOUT_PROVIDER: 'manual' });
  await upgrade();
  const early = await byHand(800_00, 'EARLY');
  market.world.clock.advance(1000);
  for (const _ of ['once', 'again']) await market.operator().cutOver({ amountKobo: 300_00 });
  await expect(market.operator().cutOver({ amountKobo: 3000_00 })).rejects.toMatchObject(
    refusal('books.cutOverMade'),
  );
  expect(await market.operator().floatStanding()).toMatchObject({
    ledgerKobo: 300_00,
    cutOver: { amountKobo: -500_00 },
  });
  await expect(market.operator().reverseRecord({ recordId: early.id, reason })).rejects.toMatchObject(
    refusal('books.beforeCutOver'),
  );
});

const bankKobo = async () => (await market.operator().entries({ accounts: ['bank'] })).totalKobo;

test('confirming a credit matches the top-up that was entered for it, and books no second one', async () => {
  market = await startMarket();
  await decideLatest();
  await credit(900_00);
  await decideLatest(false);
  const mistyped = await byHand(900_00, 'NIP-010');
  await decideLatest();
  const once = { ledgerKobo: OPENING_KOBO + 900_00, gapKobo: 0 };
  expect(await standing()).toEqual(once);

  await byHand(900_00, 'NIP-001');
  const { movementId } = await market.operator().reverseRecord({ recordId: mistyped.id, reason });
  expect(await standing()).toEqual(once);
  await market.operator().decideCredit({ movementId: movementId ?? '', isTopUp: true });
  expect(await standing()).toEqual(once);
});

test('the cut-over waits for a top-up that has left the bank and not reached Paystack', async () => {
  market = await startMarket();
  await upgrade();
  await credit(900_00);
  await byHand(900_00, 'ARRIVED');
  await byHand(900_00, 'ON-ITS-WAY');
  market.world.clock.advance(1000);
  await expect(market.operator().cutOver({ amountKobo: OPENING_KOBO - 900_00 })).rejects.toMatchObject(
    refusal('books.topUpOnItsWay'),
  );
  await credit(900_00);
  await market.operator().cutOver({ amountKobo: OPENING_KOBO });
  expect(await standing()).toEqual({ ledgerKobo: OPENING_KOBO + 1800_00, gapKobo: 0 });
  expect(await bankKobo()).toBe(-1800_00);
});

test("a charge is entered by hand only for what Paystack's own rows leave unexplained", async () => {
  market = await startMarket();
  await decideLatest();
  const charge = (amountKobo: number, commandId: string = randomUUID()) =>
    market.operator().recordMoneyOut({ type: 'providerCharge', commandId, amountKobo });
  await credit(-50_00);
  await expect(charge(50_00)).rejects.toMatchObject(refusal('books.chargeExplained'));
  await market.operator().bookCharges();
  await expect(charge(50_00)).rejects.toMatchObject(refusal('books.chargeExplained'));

  const [booked] = (await market.operator().bookRecords({ only: 'others' })).items;
  await market.operator().reverseRecord({ recordId: booked?.id ?? '', reason });
  for (const _ of ['once', 'again']) await charge(20_00, 'one');
  await expect(charge(30_01)).rejects.toMatchObject(refusal('books.chargeExplained'));
  const atOnce = await Promise.allSettled([charge(30_00), charge(30_00)]);
  expect(atOnce.filter(({ status }) => status === 'rejected')).toMatchObject([
    { reason: refusal('books.chargeExplained') },
  ]);
  expect(await standing()).toEqual({ ledgerKobo: OPENING_KOBO - 50_00, gapKobo: 0 });
});

test('a top-up or a cost is found by its reference, however that is typed', async () => {
  market = await startMarket({ PAYOUT_PROVIDER: 'manual' });
  const { id } = await byHand(500_00, 'NIP-001');
  await byHand(500_00, 'NIP-002');
  for (const type of ['wages', 'providerCharge'] as const)
    await market.operator().recordMoneyOut({ type, commandId: type, amountKobo: 1_00, reference: 'NIP/001' });
  const reference = 'nip 001';
  expect((await market.operator().bookRecords({ only: 'topUps', reference })).items).toMatchObject([{ id }]);
  const costs = await allItems((page) =>
    market.operator().bookRecords({ ...page, only: 'others', reference, limit: 1 }),
  );
  expect(costs.map(({ type }) => type).sort()).toEqual(['providerCharge', 'wages']);
});
