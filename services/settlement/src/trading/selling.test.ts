import { ages } from '@tunlo/contracts/settlement/selling';
import { InvoiceMailRequested } from '@tunlo/contracts/settlement/selling-events';
import { newCaller } from '@tunlo/testing/world';
import { DAY_MS, lagosDay, lagosMonth } from '@tunlo/units/time';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { balanceKobo } from '../domain/ledger.ts';
import { reason } from '../market.fixtures.ts';
import { done, once, startTrade, type Trade, waiting } from './selling.fixtures.ts';

let trade: Trade;

beforeAll(async () => {
  trade = await startTrade();
});
afterAll(() => trade.market.stop());

const refusal = (name: string) => ({ code: `settlement.selling.${name}` });

async function boundedTo(boundKobo: number, role: 'clerk' | 'operator') {
  const member = await trade.staff(role);
  await trade.office().setStaffBound({ staffId: member.userId, boundKobo });
  return trade.market.as(member);
}

const decide = ({ id: approvalId }: { id: string }, approve = true) =>
  trade.office().decideApproval({ approvalId, approve, reason });

test('200 kg are received, 150 are sold with VAT, and the buyer pays with tax withheld', async () => {
  const { office, order, stock, market } = trade;
  await stock([['pet', 100, 250]]);
  await stock([['pet', 100, 300]]);
  const command = order([['pet', 150, 400]]);
  const sums = { netKobo: 60_000_00, vatKobo: 4500_00, totalKobo: 64_500_00, costKobo: 41_250_00 };
  expect(await office().quoteDispatch(command)).toMatchObject({ ...sums, marginKobo: 18_750_00, doubts: [] });

  const [first, twin] = await Promise.all([office().dispatchGoods(command), office().dispatchGoods(command)]);
  const { id: dispatchId } = done(first);
  expect(done(twin)).toMatchObject({ ...sums, id: dispatchId, invoiceNumber: 1, outstandingKobo: 64_500_00 });
  expect((await office().goodsToSell())[0]?.goods).toMatchObject([
    { weightGrams: 50_000, koboPerKg: 275_00 },
  ]);

  const accountant = market.as({ ...newCaller(), office: 'accountant' });
  const payment = { ...once(), dispatchId, amountKobo: 63_300_00, withheldKobo: 1200_00, reference: 'TRF 1' };
  for (const _ of ['once', 'again'])
    expect(await accountant.recordBuyerPayment(payment)).toMatchObject({
      outstandingKobo: 0,
      status: 'paid',
    });

  const { items: entries } = await office().ledgerReport({ limit: 500 });
  const accounts = ['goodsReceived', 'owedByBuyers', 'bank', 'taxWithheld', 'vat', 'revenue'] as const;
  expect(accounts.map((account) => balanceKobo(entries, account) / 100)).toEqual([
    13_750, 0, 63_300, 1200, -4500, -60_000,
  ]);
  expect(await market.audited()).toEqual(expect.arrayContaining(['buyerAdded', 'dispatched', 'buyerPaid']));
  for (const search of ['inv-00001', '#1', 'trf-1'])
    expect((await office().findDispatches({ search })).items).toMatchObject([{ id: dispatchId }]);
});

test('an invoice keeps the business, its rate and the buyer, and is mailed without its cost', async () => {
  const { office, addBuyer, dispatch, stock, market } = trade;
  await stock([['tin', 10, 100]]);
  const buyer = await addBuyer('Ọlá Metals', { phone: '0803 555 0101' });
  const { id: dispatchId } = await dispatch([['tin', 10, 200]], buyer.id);
  await expect(office().mailInvoice({ ...once(), dispatchId })).rejects.toMatchObject(refusal('noEmail'));
  for (const search of ['met ola', '0803 555'])
    expect((await office().buyers({ search })).items).toMatchObject([{ id: buyer.id }]);

  await office().editBuyer({ ...buyer, buyerId: buyer.id, name: 'Ola Alloys', email: ' Pay@Ola.example ' });
  await office().editBusiness({ name: 'Eko Circular Ltd', vatBasisPoints: 1000 });
  await office().creditInvoice({ ...once(), dispatchId, netKobo: 1000_00, reason });
  const mailing = { ...once(), dispatchId };
  for (const _ of ['once', 'again']) await office().mailInvoice(mailing);
  await office().editBusiness({ vatBasisPoints: 750 });

  const letters = await market.service().emitted(InvoiceMailRequested);
  expect(letters).toMatchObject([
    {
      to: 'pay@ola.example',
      invoice: { business: { name: 'Eko Recovery Ltd' }, buyer: { name: 'Ọlá Metals' }, vatKobo: 150_00 },
      creditNotes: [{ number: 1, vatKobo: 75_00 }],
      sums: { outstandingKobo: 1075_00 },
    },
  ]);
  expect(JSON.stringify(letters)).not.toMatch(/cost|staff/i);
});

test('a debt ages, is paid in parts, is overpaid by a credit note, and is refunded', async () => {
  const { office, addBuyer, dispatch, stock, market } = trade;
  await stock([['glass', 100, 50]]);
  const { id: buyerId } = await addBuyer('Beta Glass', { termsDays: 7 });
  const { id: dispatchId } = await dispatch([['glass', 100, 100]], buyerId);
  const debt = async () => (await office().buyer({ buyerId })).debt;
  const overdue = async () => (await office().openInvoices({ only: 'overdue' })).items.map(({ id }) => id);
  const pay = (amountKobo: number, reference: string) =>
    office().recordBuyerPayment({ ...once(), dispatchId, amountKobo, reference });

  const rivals = await Promise.allSettled([pay(4000_00, 'A-1'), pay(4000_00, 'a 1')]);
  expect(rivals.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  market.world.clock.advance(7 * DAY_MS);
  expect(await overdue()).toEqual([]);
  market.world.clock.advance(DAY_MS);
  expect(await overdue()).toEqual([dispatchId]);
  expect(await debt()).toMatchObject({ owedKobo: 6750_00, byAge: { notDue: 0, upTo30: 6750_00 } });
  for (const only of ages) {
    const { items } = await office().openInvoices({ only, buyerId });
    expect(items.map(({ id }) => id)).toEqual(only === 'upTo30' ? [dispatchId] : []);
  }
  expect((await office().debts()).overdue).toMatchObject({ count: 1, amountKobo: 6750_00 });
  expect((await office().buyers({ order: 'debt' })).items.map(({ name }) => name)).toEqual([
    'Beta Glass',
    'Ola Alloys',
  ]);

  const { payments } = await pay(6750_00, 'A-2');
  await office().creditInvoice({ ...once(), dispatchId, netKobo: 2000_00, reason });
  expect(await debt()).toMatchObject({ owedKobo: 0, overpaidKobo: 2150_00 });
  expect(await trade.differences()).toEqual([]);
  await office().refundBuyer({ ...once(), dispatchId, amountKobo: 150_00, reference: 'R-1' });
  for (const _ of ['once', 'again'])
    await office().reverseBuyerPayment({ dispatchId, paymentId: payments[0]?.id ?? '', reason });
  expect(await debt()).toMatchObject({ owedKobo: 2000_00, overpaidKobo: 0 });
  expect(await trade.differences()).toEqual([]);
});

test('a payment or refund that is mended a month later counts once in its own month, and a closed one stays', async () => {
  const { office, dispatch, stock, market } = trade;
  await stock([['paper', 200, 50]]);
  const [one, other] = [await dispatch([['paper', 100, 100]]), await dispatch([['paper', 100, 100]])];
  const paidOn = lagosDay(one.at);
  const pay = (dispatchId: string, reference: string) =>
    office().recordBuyerPayment({ ...once(), dispatchId, amountKobo: 10_750_00, reference, paidOn });
  const refund = async (reference: string) =>
    done(
      await office().refundBuyer({ ...once(), dispatchId: other.id, amountKobo: 1075_00, reference, paidOn }),
    );
  async function sheet() {
    const { assets, liabilities } = await office().balanceSheet({ to: paidOn });
    return { assets, liabilities };
  }
  const paymentId = (await pay(one.id, 'P-10')).payments[0]?.id ?? '';
  const last = (await pay(other.id, 'P-2')).payments[0]?.id ?? '';
  await office().creditInvoice({ ...once(), dispatchId: other.id, netKobo: 1000_00, reason });
  const refundId = (await refund('R-10')).refunds[0]?.id ?? '';
  const before = await sheet();

  market.world.clock.advance(32 * DAY_MS);
  await office().reverseBuyerPayment({ dispatchId: one.id, paymentId, reason });
  await pay(one.id, 'P-01');
  expect(await sheet()).toEqual(before);
  for (const _ of ['once', 'again'])
    expect(await office().reverseRefund({ dispatchId: other.id, refundId, reason })).toMatchObject({
      refundedKobo: 0,
      overpaidKobo: 1075_00,
    });
  await refund('R-10');
  expect(await sheet()).toEqual(before);
  expect((await office().findDispatches({ search: 'r 10' })).items).toMatchObject([{ id: other.id }]);

  await office().closeMonth({ month: lagosMonth(one.at) });
  await office().reverseBuyerPayment({ dispatchId: other.id, paymentId: last, reason });
  expect(await sheet()).toEqual(before);
  expect(await trade.differences()).toEqual([]);
});

test('past the bound a dispatch takes no number or stock until it is approved, and fails if that has gone', async () => {
  const { office, order, dispatch, stock, gramsOf } = trade;
  await stock([['copper', 10, 8000]]);
  const clerk = await boundedTo(10_000_00, 'clerk');
  const { invoiceNumber: last } = done(await clerk.dispatchGoods(order([['copper', 1, 9000]])));
  const command = order([['copper', 4, 9000]]);
  expect(await clerk.quoteDispatch(command)).toMatchObject({ wouldWait: true });
  const asked = waiting(await clerk.dispatchGoods(command));
  expect(waiting(await clerk.dispatchGoods(command))).toMatchObject({ id: asked.id, amountKobo: 32_000_00 });
  const cheap = order([['copper', 5, 1]]);
  const tooLate = waiting(await clerk.dispatchGoods(cheap));
  expect(tooLate.details).toContainEqual(expect.objectContaining(refusal('belowCost')));
  expect([await gramsOf('copper'), (await clerk.waitingSales()).length]).toEqual([9000, 2]);

  for (const _ of ['once', 'again']) await decide(asked);
  expect(done(await clerk.dispatchGoods(command))).toMatchObject({
    invoiceNumber: last + 1,
    staffId: asked.askedById,
  });
  await dispatch([['copper', 1, 9000]]);
  await expect(decide(tooLate)).rejects.toMatchObject({ code: 'stock.notEnough' });
  expect((await office().approvals({})).items).toMatchObject([{ id: tooLate.id }]);
  await decide(tooLate, false);
  await expect(clerk.dispatchGoods(cheap)).rejects.toMatchObject({ code: 'settlement.approvalSettled' });
  expect(await dispatch([['copper', 4, 9000]])).toMatchObject({ invoiceNumber: last + 3 });

  const operator = await boundedTo(100_00, 'operator');
  const dispatchId = asked.id;
  const note = waiting(await operator.creditInvoice({ ...once(), dispatchId, netKobo: 200_00, reason }));
  await expect(operator.decideApproval({ approvalId: note.id, approve: true, reason })).rejects.toMatchObject(
    {
      kind: 'forbidden',
    },
  );
  expect(await office().dispatch({ dispatchId })).toMatchObject({ creditedKobo: 0 });
  await decide(note);
  expect(await office().dispatch({ dispatchId })).toMatchObject({ creditedKobo: 215_00 });
});

test('twenty dispatches racing on two replicas never oversell, and leave no gap in the numbers', async () => {
  const { office, order, stock, gramsOf, market, boss } = trade;
  await stock([['hdpe', 125, 333.33]]);
  const replica = await market.start();
  const before = (await office().dispatches({ limit: 500 })).items.length;
  const results = await Promise.allSettled(
    Array.from({ length: 20 }, (_, index) =>
      (index % 2 ? replica.as(boss) : office()).dispatchGoods(order([['hdpe', 10, 400]])),
    ),
  );
  await replica.stop();
  const refused = results.flatMap((result) => (result.status === 'rejected' ? result.reason.code : []));
  expect(refused).toEqual(Array(8).fill('stock.notEnough'));
  expect(await gramsOf('hdpe')).toBe(5000);
  const numbers = (await office().dispatches({ limit: 500 })).items.map(({ invoiceNumber }) => invoiceNumber);
  expect(numbers.sort((a, b) => a - b)).toEqual(Array.from({ length: before + 12 }, (_, index) => index + 1));
  expect(await trade.differences()).toEqual([]);
});

test('reconciliation finds a missing invoice, an edited entry and a wrong debt', async () => {
  const { db } = trade.market.service();
  const { invoiceNumber } = await trade.dispatch([['hdpe', 5, 400]]);
  await db.collection('dispatches').deleteOne({ invoiceNumber });
  await db.collection('entries').updateOne({ kind: 'vatCharged' }, { $inc: { amountKobo: 1 } });
  await db.collection('invoice_books').updateOne({}, { $inc: { 'balance.overpaidKobo': 5 } });
  const found = (await trade.differences()).map(({ code }) => code.split('.').at(-1));
  expect(found).toEqual([
    'invoicesMissing',
    'invoiceAmount',
    'invoiceAmount',
    'buyerDebt',
    'allDebts',
    'debtsInLedger',
  ]);
});
