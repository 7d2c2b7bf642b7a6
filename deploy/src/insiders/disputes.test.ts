import { UserErased } from '@tunlo/contracts/auth/events';
import { WalkInCodeIssued } from '@tunlo/contracts/cart/events';
import { OperatorActed, OperatorAlerted } from '@tunlo/contracts/operator-events';
import { type DischargeWay, dischargeWays } from '@tunlo/contracts/settlement/charges';
import { claimOf } from '@tunlo/contracts/ussd';
import { newId } from '@tunlo/service-kit/ids';
import { issuePhoneProof } from '@tunlo/service-kit/phone-proof';
import { DAY_MS } from '@tunlo/units/time';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Marketplace, PAY_ALL, type Person, reason, startMarketplace } from './marketplace.fixtures.ts';

/** One pixel, as a PNG. */
const PHOTO =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

let market: Marketplace;
let [operator, colleague, seller] = [] as unknown as [Person, Person, Person];

beforeAll(async () => {
  market = await startMarketplace({ VERIFIED_AGENT_LIMIT_NAIRA: '100000' });
  [operator, colleague, seller] = [await market.staff(), await market.staff(), await market.person()];
});
afterAll(() => market.stop());

const cart = (who: Person) => market.cart.as(who);
const isRefused = (call: Promise<unknown>, code: string) => expect(call).rejects.toMatchObject({ code });
const moneyOf = async (who: Person, binId: string) => (await cart(who).bin({ binId })).sale?.money;

/** 10 kg of PET is ₦2,500, and ₦200 of storage. */
const sellForCash = (agent: Person, by = seller) => market.sell(by, agent, { pet: 10 }, 'cash');

async function report(binId: string, by = seller, kind: 'not_paid' | 'weight' = 'not_paid') {
  return (await cart(by).openDispute({ binId, kind, text: 'It is wrong' })).id;
}

/** Sells for cash, and reports by USSD that none came. */
async function reportAsWalkIn(agent: Person, phone: string) {
  const weighed = [{ productId: 'pet', weightGrams: 4000 }];
  const { id: binId } = await cart(agent).weighWalkIn({ commandId: phone, phone, weighed });
  const offer = (await market.cart.emitted(WalkInCodeIssued)).find((each) => each.binId === binId);
  await cart(agent).sellWalkIn({ binId, code: market.world.sealer.open(offer?.sealedCode ?? '') });
  const { sealer, clock } = market.world;
  const caller = { phone, userId: null };
  const dialler = { ...caller, proof: issuePhoneProof(sealer, claimOf(caller), clock.now()) };
  await market.cart.as(null).ussdReport({ dialler, sessionId: phone, step: 0, binId, kind: 'not_paid' });
  const [{ id = '', saleNumber = '' } = {}] = (await cart(agent).saleDisputes({ binId })).disputes;
  return { id, saleNumber };
}

const uphold = (disputeId: string, sums: object, by = operator) =>
  cart(by).decideDispute({ disputeId, outcome: 'upheld', reason, ...sums });

test("No holds one sale's dues, and its award is paid once, out of them", async () => {
  const [agent, ada] = [await market.agent(), await market.person()];
  const [binId, otherId] = [await sellForCash(agent, ada), await sellForCash(agent, ada)];
  expect(await cart(ada).answerCash({ binId: otherId, came: true })).toMatchObject({
    asksCash: false,
    disputes: [],
  });
  const answers = await Promise.all([1, 2, 3].map(() => cart(ada).answerCash({ binId, came: false })));
  expect(answers.map(({ disputes }) => disputes.length)).toEqual([1, 1, 1]);
  const disputeId = answers[0]?.disputes[0]?.id ?? '';

  await cart(operator).receive({ binIds: [binId, otherId] });
  expect(await market.paidKobo(agent)).toBe(2700_00);
  expect((await moneyOf(agent, binId))?.agent).toMatchObject({
    status: 'waiting',
    reason: { code: 'settlement.why.disputed' },
  });
  for (const who of [ada, agent])
    expect(await cart(who).outstanding()).toMatchObject([{ code: 'cart.outstanding.dispute' }]);

  await Promise.all([1, 2, 3].map(() => uphold(disputeId, { paySellerKobo: 2500_00 })));
  await isRefused(uphold(disputeId, { paySellerKobo: 100_00 }), 'dispute.decidedOtherwise');
  expect([await market.paidKobo(ada), await market.paidKobo(agent)]).toEqual([2500_00, 2900_00]);
  const awards = [{ to: 'seller', forNonPayment: true, status: 'paid', paidKobo: 2500_00 }];
  expect(await moneyOf(ada, binId)).toMatchObject({ seller: { paidKobo: 2500_00 }, awards, agent: null });
  expect(await moneyOf(ada, binId)).not.toHaveProperty('charges');
  expect(await moneyOf(agent, binId)).toMatchObject({
    agent: { paidKobo: 200_00, withholding: { code: 'settlement.why.charged' } },
    charges: [{ chargedKobo: 2500_00, owedKobo: 0 }],
  });
  expect((await cart(ada).statement({})).items.map((row) => row.awards?.length)).toEqual([undefined, 1]);
  expect((await market.agents.as(ada).get({ agentId: agent.userId })).trackRecord.upheldDisputes).toBe(1);
  expect(await cart(ada).outstanding()).toEqual([]);
  expect(await market.differences(operator)).toEqual([]);
  expect(await market.differences(operator, (sale) => ({ ...sale, disputed: undefined }))).toHaveLength(2);
});

test('a charge that its sale cannot meet is owed, and comes out of the next dues', async () => {
  const agent = await market.agent();
  const binId = await sellForCash(agent);
  await cart(operator).receive({ binIds: [binId] });
  expect(await market.paidKobo(agent)).toBe(2700_00);
  await uphold(await report(binId, seller, 'weight'), { chargeAgentKobo: 3000_00 });
  const owed = async () => (await market.settlement.as(operator).position()).balancesKobo.owedByAgents;
  await cart(operator).receive({ binIds: [await sellForCash(agent)] });
  expect([await market.paidKobo(agent), await owed()]).toEqual([2700_00, 300_00]);
  expect(await market.settlement.as(agent).myEarnings()).toMatchObject({
    owedKobo: 0,
    chargedKobo: 300_00,
    toComeKobo: 0,
  });
  expect(await market.settlement.as(agent).outstanding()).toMatchObject({
    outstanding: true,
    chargedKobo: 300_00,
  });
  await cart(operator).receive({ binIds: [await sellForCash(agent)] });
  expect([await market.paidKobo(agent), await owed()]).toEqual([5100_00, 0]);
});

test('a charge takes more from a due that it has met in part, once its own sale brings nothing', async () => {
  const agent = await market.agent();
  const waitingId = await sellForCash(agent);
  const binId = await market.sell(seller, agent, { pet: 10 });
  const money = market.settlement.as(agent);
  for (const { id: accountId } of await money.accounts()) await money.deleteAccount({ accountId });
  await cart(operator).receive({ binIds: [waitingId] });
  await uphold(await report(binId, seller, 'weight'), { chargeAgentKobo: 500_00 });
  await market.world.settled();
  expect(await money.myEarnings()).toMatchObject({ owedKobo: 2400_00, chargedKobo: 200_00 });

  await cart(operator).voidSale({ binId, reason, dues: { ...PAY_ALL, profit: 'cancel' } });
  await market.world.settled();
  const account = { bank: 'GTBank', accountNumber: '2000000099', accountName: 'Ada Eze' };
  await money.addAccount(account);
  expect(await market.paidKobo(account)).toBe(2200_00);
  expect(await market.differences(operator)).toEqual([]);
});

/** A charge of ₦3,000 on a sale whose dues are paid already. */
async function chargeOn(agent: Person, by = seller) {
  const binId = await sellForCash(agent, by);
  await cart(operator).receive({ binIds: [binId] });
  await market.world.settled();
  const disputeId = await report(binId, by, 'weight');
  await uphold(disputeId, { chargeAgentKobo: 3000_00 });
  await market.world.settled();
  const discharge = (who: Person, way: DischargeWay, amountKobo: number, commandId = newId()) =>
    market.settlement.as(who).discharge({ binId, disputeId, way, amountKobo, reason, commandId });
  return { binId, discharge };
}

test('a charge that is paid back or written off is booked once, and then stops nothing', async () => {
  const agent = await market.agent();
  const { binId, discharge } = await chargeOn(agent);
  const balances = async () => (await market.settlement.as(operator).position()).balancesKobo;
  const before = await balances();
  await Promise.all([1, 2, 3].map(() => discharge(operator, 'repaid', 1000_00, 'once')));
  await isRefused(discharge(operator, 'writtenOff', 2000_01), 'settlement.chargeSmaller');
  const rivals = await Promise.allSettled(
    [operator, colleague].map((who) => discharge(who, 'writtenOff', 2000_00)),
  );
  expect(rivals.filter(({ status }) => status === 'rejected')).toMatchObject([
    { reason: { code: 'settlement.chargeSettled' } },
  ]);
  expect(await balances()).toEqual({
    ...before,
    bank: before.bank + 1000_00,
    writtenOff: before.writtenOff + 2000_00,
    owedByAgents: before.owedByAgents - 3000_00,
  });
  expect(await market.settlement.as(agent).outstanding()).toMatchObject({ outstanding: false });
  const audited = (await market.settlement.emitted(OperatorActed)).filter(
    ({ subject }) => subject.id === binId,
  );
  expect(audited).toMatchObject([
    { action: 'settlement.audit.discharged.repaid', details: { amountKobo: 1000_00, reason } },
    { action: 'settlement.audit.discharged.writtenOff', details: { amountKobo: 2000_00, reason } },
  ]);

  await cart(operator).receive({ binIds: [await sellForCash(agent)] });
  expect(await market.paidKobo(agent)).toBe(5400_00);
  expect((await moneyOf(agent, binId))?.charges).toMatchObject([
    { chargedKobo: 3000_00, repaidKobo: 1000_00, writtenOffKobo: 2000_00, owedKobo: 0 },
  ]);
  expect(await market.differences(operator)).toEqual([]);
  const forgotten = { awardedKobo: 0, chargedKobo: 3000_00 };
  expect(
    await market.differences(operator, (each) =>
      each.sale.binId === binId ? { ...each, disputed: forgotten } : each,
    ),
  ).toMatchObject([{ params: { entry: 'chargeRepaid' } }, { params: { entry: 'chargeWrittenOff' } }]);
});

test.each(dischargeWays)(
  'a charge is %s within the bound or once approved, and never by a side',
  async (way) => {
    const [agent, asker] = [await market.agent(), await market.staff()];
    await market.settlement.as(operator).setStaffBound({ staffId: asker.userId, boundKobo: 1000_00 });
    const { discharge } = await chargeOn(agent, colleague);
    await isRefused(discharge(agent, way, 1), 'common.forbidden');
    for (const side of [colleague, { ...agent, staff: 'operator' as const }])
      await isRefused(discharge(side, way, 1), 'settlement.ownMoney');
    const owedKobo = async () => (await market.settlement.as(agent).myEarnings()).chargedKobo;
    const ask = async (amountKobo: number) => {
      const outcome = await discharge(asker, way, amountKobo);
      return { approvalId: outcome.status === 'waiting' ? outcome.approval.id : '', approve: true, reason };
    };
    expect(await discharge(asker, way, 1000_00)).toMatchObject({ status: 'done' });
    const [first, twin] = [await ask(2000_00), await ask(1)];
    expect(await owedKobo()).toBe(2000_00);
    await isRefused(market.settlement.as(colleague).decideApproval(first), 'settlement.ownMoney');
    await market.settlement.as(operator).decideApproval(first);
    await isRefused(market.settlement.as(operator).decideApproval(twin), 'settlement.chargeSettled');
    expect(await owedKobo()).toBeUndefined();
  },
);

test('an award past the bound waits whole for an operator who has no part in it', async () => {
  const [agent, asker] = [await market.agent(), await market.staff()];
  await market.settlement.as(operator).setStaffBound({ staffId: asker.userId, boundKobo: 1000_00 });
  const disputeId = await report(await sellForCash(agent, colleague), colleague);
  await isRefused(uphold(disputeId, { paySellerKobo: 1 }, colleague), 'cart.ownSale');
  async function ask(paySellerKobo: number) {
    await uphold(disputeId, { paySellerKobo }, asker);
    await market.world.settled();
    return (await cart(asker).dispute({ disputeId })).decision?.waitsFor?.id ?? '';
  }
  async function answer(by: Person, approvalId: string, approve: boolean) {
    await market.settlement.as(by).decideApproval({ approvalId, approve, reason });
    await market.world.settled();
  }
  await answer(operator, await ask(9000_00), false);
  const approvalId = await ask(2500_00);
  await isRefused(answer(colleague, approvalId, true), 'settlement.ownMoney');
  expect(await cart(colleague).dispute({ disputeId })).toMatchObject({ status: 'open', decision: null });
  expect(await market.paidKobo(colleague)).toBe(0);
  await answer(operator, approvalId, true);
  expect(await market.paidKobo(colleague)).toBe(2500_00);
});

test("words and photos are for the two sides and staff, and go with either's erasure", async () => {
  const [agent, ada, support] = [await market.agent(), await market.person(), await market.staff('support')];
  const disputeId = await report(await sellForCash(agent, ada), ada);
  for (const _ of [1, 2]) await cart(agent).addDisputePhoto({ disputeId, file: PHOTO });
  const { notes } = await cart(support).addDisputeNote({ disputeId, commandId: 'c', text: 'Who was there?' });
  expect(notes.map(({ by }) => by)).toEqual(['seller', 'agent', 'staff']);
  const photo = { disputeId, noteId: notes[1]?.id ?? '' };
  for (const who of [ada, support])
    expect((await cart(who).disputePhoto(photo)).contentType).toBe('image/jpeg');
  await isRefused(cart(seller).disputePhoto(photo), 'dispute.notFound');
  await isRefused(uphold(disputeId, {}, support), 'common.forbidden');
  expect(await cart(support).disputeCase({ disputeId })).toMatchObject({
    records: { seller: { sales: 1, opened: 1 } },
  });
  expect((await cart(ada).myData()).disputes?.[0]?.notes.map(({ by }) => by)).toEqual(['seller', 'staff']);

  await uphold(disputeId, {});
  await market.world.publish(UserErased, { userId: ada.userId });
  await market.world.settled();
  expect(await cart(agent).dispute({ disputeId })).toMatchObject({ notes: [], decision: { reason: '' } });
  await isRefused(cart(agent).disputePhoto(photo), 'dispute.notFound');
});

test("a walk-in's award is kept for their phone until they sell into an account, or claim the sale", async () => {
  const agent = await market.agent();
  async function award(phone: string) {
    const { id, saleNumber } = await reportAsWalkIn(agent, phone);
    await uphold(id, { paySellerKobo: 1000_00 });
    return saleNumber;
  }
  const walkIn = {
    kind: 'typed',
    phone: '+2348092220001',
    bank: 'GTBank',
    accountNumber: '2888880001',
  } as const;
  await award(walkIn.phone);
  const weighed = await market.weighWalkIn(agent, { pet: 8 }, walkIn);
  expect(await market.paidKobo(walkIn)).toBe(0);
  await market.buyWalkIn(agent, weighed);
  expect(await market.paidKobo(walkIn)).toBe(3000_00);

  const [claimant, phone] = [await market.person(), '+2348092220002'];
  await market.claim(claimant, phone, await award(phone));
  expect(await market.paidKobo(claimant)).toBe(1000_00);
  expect((await cart(claimant).myDisputes({})).items).toMatchObject([{ status: 'upheld' }]);
  expect(await market.differences(operator)).toEqual([]);
});

test("a walk-in's award for a cash sale is neither decided nor approved by the owner of their last account", async () => {
  const [agent, insider, asker] = [await market.agent(), await market.staff(), await market.staff()];
  await market.settlement.as(operator).setStaffBound({ staffId: asker.userId, boundKobo: 100_00 });
  const phone = '+2348092220003';
  const account = { kind: 'typed', phone, bank: 'GTBank', accountNumber: insider.accountNumber } as const;
  await market.buyWalkIn(agent, await market.weighWalkIn(agent, { pet: 8 }, account));
  const { id: disputeId } = await reportAsWalkIn(agent, phone);
  async function decidedBy(who: Person) {
    await uphold(disputeId, { paySellerKobo: 1000_00 }, who);
    await market.world.settled();
    return cart(who).dispute({ disputeId });
  }
  expect(await decidedBy(insider)).toMatchObject({ status: 'open', decision: null });
  const approval = {
    approvalId: (await decidedBy(asker)).decision?.waitsFor?.id ?? '',
    approve: true,
    reason,
  };
  await isRefused(market.settlement.as(insider).decideApproval(approval), 'settlement.ownMoney');
  expect(await market.paidKobo(insider)).toBe(2000_00);
  await market.settlement.as(operator).decideApproval(approval);
  expect(await market.paidKobo(insider)).toBe(3000_00);
});

test.each([
  ['decided', 'account', '+2348092220004'],
  ['approved', 'account', '+2348092220005'],
  ['decided', 'claim', '+2348092220006'],
])(
  'a kept award waits for approval when the one who %s it turns out to have its %s',
  async (part, how, phone) => {
    const [agent, insider] = [await market.agent(), await market.staff()];
    const { id: disputeId, saleNumber } = await reportAsWalkIn(agent, phone);
    const asker = part === 'decided' ? insider : await market.staff();
    if (asker !== insider)
      await market.settlement.as(operator).setStaffBound({ staffId: asker.userId, boundKobo: 0 });
    await uphold(disputeId, { paySellerKobo: 1000_00 }, asker);
    await market.world.settled();
    const money = market.settlement.as(insider);
    const waitsFor = (await cart(asker).dispute({ disputeId })).decision?.waitsFor;
    if (waitsFor) await money.decideApproval({ approvalId: waitsFor.id, approve: true, reason });

    const account = { kind: 'typed', phone, bank: 'GTBank', accountNumber: insider.accountNumber } as const;
    if (how === 'claim') await market.claim(insider, phone, saleNumber);
    else await market.buyWalkIn(agent, await market.weighWalkIn(agent, { pet: 8 }, account));
    const soldKobo = how === 'claim' ? 0 : 2000_00;
    expect(await market.paidKobo(insider)).toBe(soldKobo);
    const [approval] = (await money.approvals({})).items;
    expect(approval).toMatchObject({ askedById: insider.userId, amountKobo: 1000_00 });
    const approving = { approvalId: approval?.id ?? '', approve: true, reason };
    await isRefused(money.decideApproval(approving), 'settlement.ownMoney');
    await isRefused(money.releaseDue({ dueId: `${disputeId}:seller`, reason }), 'settlement.ownMoney');
    await market.settlement.as(operator).decideApproval(approving);
    expect(await market.paidKobo(insider)).toBe(soldKobo + 1000_00);
  },
);

test('the operator is alerted after two days, and the dues are paid after seven', async () => {
  const agent = await market.agent();
  const binId = await sellForCash(agent);
  const disputeId = await report(binId);
  await cart(operator).receive({ binIds: [binId] });
  await market.world.settled();
  async function afterDays(days: number) {
    market.world.clock.advance(days * DAY_MS);
    await Promise.all([market.cart.runJob('alert-to-disputes'), market.settlement.runJob('payouts')]);
    const alerts = (await market.cart.emitted(OperatorAlerted)).filter(({ key }) => key.endsWith(disputeId));
    return [alerts.length, await market.paidKobo(agent)];
  }
  expect([await afterDays(1), await afterDays(1), await afterDays(4), await afterDays(1)]).toEqual([
    [0, 0],
    [1, 0],
    [1, 0],
    [1, 2700_00],
  ]);
});
