import { Refusal } from '@tunlo/contracts/refusal';
import { readInvoiceNumber } from '@tunlo/contracts/settlement/invoice-number';
import { ages, type Dispatch } from '@tunlo/contracts/settlement/selling';
import { addMs, DAY_MS } from '@tunlo/units/time';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOW } from '../../domain/sales.fixtures.ts';
import { debtOf, dueDaysOf, NO_BALANCE, rebalanced } from './debt.ts';
import { dispatchView, sumsOf } from './invoice.ts';
import { compareInvoice, missingNumbers } from './invoice-differences.ts';
import { dispatchEntries } from './invoice-entries.ts';
import { aDispatch } from './invoices.fixtures.ts';
import { priceDoubts } from './price-doubts.ts';
import { credit, creditTerms, pay, refund, reversePayment, reverseRefund, type Settled } from './settling.ts';

const LATER = addMs(NOW, 3 * DAY_MS);
const by = (id: string) => ({ id, at: LATER, staffId: 'staff' });

const paid = (dispatch: Dispatch, amountKobo: number, more = {}, id = 'a') =>
  pay(dispatch, { amountKobo, withheldKobo: 0, reference: id, ...more }, by(id), 500);
const credited = (dispatch: Dispatch, netKobo: number, id = 'c', productId?: string) =>
  credit(dispatch, { ...by(id), number: 1, ...creditTerms(dispatch, { netKobo, reason: 'Wet', productId }) });

test('VAT is rounded once, half up, on the net total', () => {
  expect(aDispatch([10, 10])).toMatchObject({ vatKobo: 2, totalKobo: 22 });
  expect(aDispatch([7, 7, 5]).vatKobo).toBe(1);
});

const fresh = aDispatch([600_00, 400_00]);
const partPaid = paid(fresh, 500_00, { withheldKobo: 30_00, reference: 'TRF-0042' }).dispatch;

test.each([
  ['nothingPaid', () => paid(fresh, 0)],
  ['moreThanOutstanding', () => paid(partPaid, 545_00, { withheldKobo: 1 })],
  ['withheldTooMuch', () => paid(partPaid, 100_00, { withheldKobo: 20_01 })],
  ['referenceUsed', () => paid(partPaid, 1, { reference: 'trf 0042' })],
  ['paidOnImpossible', () => paid(fresh, 1, { paidOn: '2027-02-28' })],
  ['paidOnImpossible', () => paid(fresh, 1, { paidOn: '2027-03-05' })],
  ['moreThanNet', () => credited(credited(fresh, 999_00).dispatch, 1_01)],
  ['moreThanNet', () => credited(fresh, 400_01, 'c', 'p1')],
  ['notOnInvoice', () => credited(fresh, 1, 'c', 'gold')],
  ['moreThanOverpaid', () => refund(partPaid, { amountKobo: 1, reference: 'r' }, by('r'))],
  ['paymentNotFound', () => reversePayment(partPaid, 'Bounced', by('other'))],
  ['refundNotFound', () => reverseRefund(partPaid, 'Mistyped', by('a'))],
])('%s is refused', (name, act) => {
  expect(act).toThrow(`settlement.selling.${name}`);
});

test('the last of the tax can be withheld alone, and a reversed payment frees its reference', () => {
  expect(sumsOf(paid(partPaid, 0, { withheldKobo: 20_00 }, 'b').dispatch).withheldKobo).toBe(50_00);
  const { dispatch = partPaid } = reversePayment(partPaid, 'Mistyped', by('a')) ?? {};
  expect(reversePayment(dispatch, 'Again', by('a'))).toBeNull();
  expect(sumsOf(paid(dispatch, 1075_00, { reference: 'TRF-0042' }, 'b').dispatch).outstandingKobo).toBe(0);
});

test("an earlier day's payment is booked on that day, after its invoice", () => {
  expect(paid(fresh, 1, { paidOn: '2027-03-01' }).entries[0]?.at).toBe('2027-03-01T22:59:59.999Z');
});

test('a reversal is dated with its mistake, and undoes an overpayment no earlier than that was made', () => {
  const overpaid = credited(paid(fresh, 1075_00, { paidOn: '2027-03-01' }).dispatch, 100_00).dispatch;
  const nextMonth = { ...by('a'), at: addMs(LATER, 30 * DAY_MS) };
  expect(reversePayment(overpaid, 'Mistyped', nextMonth)?.entries).toMatchObject([
    { credit: 'bank', at: '2027-03-01T22:59:59.999Z' },
    { credit: 'taxWithheld' },
    { debit: 'owedToBuyers', at: LATER, amountKobo: 107_50 },
  ]);
});

test('a refund that is reversed after its payment bounced lessens the debt, and nothing is owed back', () => {
  const whole = paid(fresh, 1075_00);
  const note = credited(whole.dispatch, 100_00);
  const sent = refund(note.dispatch, { amountKobo: 107_50, reference: 'r' }, by('r'));
  const bounced = reversePayment(sent.dispatch, 'Bounced', by('a')) as Settled;
  const undone = reverseRefund(bounced.dispatch, 'Never sent', by('r')) as Settled;
  const entries = [whole, note, sent, bounced, undone].flatMap((step) => step.entries);
  expect(sumsOf(undone.dispatch)).toMatchObject({ outstandingKobo: 967_50, overpaidKobo: 0 });
  expect(compareInvoice(undone.dispatch, [...dispatchEntries(fresh), ...entries])).toEqual([]);
});

test.each([[[7, 7, 7, 79]], [[6, 6, 6, 6, 6, 70]], [Array(10).fill(10)]])(
  'credit notes of %j that use up the net use up exactly the VAT',
  (nets) => {
    const dispatch = nets.reduce(
      (so: Dispatch, netKobo: number) => credited(so, netKobo).dispatch,
      aDispatch([100]),
    );
    expect(dispatchView(dispatch, 500, NOW)).toMatchObject({ creditedKobo: 108, status: 'credited' });
  },
);

test('whatever is done to an invoice, the ledger and the running total agree with it', () => {
  const moves: ((dispatch: Dispatch, kobo: number, id: string) => Settled | null)[] = [
    (dispatch, kobo, id) => paid(dispatch, kobo, { withheldKobo: kobo % 9 }, id),
    (dispatch, _, id) => paid(dispatch, sumsOf(dispatch).outstandingKobo, {}, id),
    credited,
    (dispatch, kobo, id) => refund(dispatch, { amountKobo: 1 + (kobo % 99), reference: id }, by(id)),
    (dispatch, kobo) => reversePayment(dispatch, 'Bounced', by(dispatch.payments[kobo % 2]?.id ?? '')),
    (dispatch, kobo) => reverseRefund(dispatch, 'Mistyped', by(dispatch.refunds[kobo % 2]?.id ?? '')),
  ];
  const steps = fc.array(fc.tuple(fc.constantFrom(...moves), fc.integer({ min: 1, max: 600 })), {
    minLength: 12,
  });
  const kinds = new Set<string>();
  const property = fc.property(steps, (story) => {
    let dispatch = aDispatch([700, 333]);
    let balance = rebalanced(NO_BALANCE, null, dispatch);
    const ledger = dispatchEntries(dispatch);
    for (const [index, [move, kobo]] of story.entries()) {
      try {
        const settled = move(dispatch, kobo, `r${index}`) ?? { dispatch, entries: [] };
        balance = rebalanced(balance, dispatch, settled.dispatch);
        ledger.push(...settled.entries.filter(({ amountKobo }) => amountKobo > 0));
        ({ dispatch } = settled);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      const { outstandingKobo: owedKobo, overpaidKobo } = sumsOf(dispatch);
      expect(compareInvoice(dispatch, ledger)).toEqual([]);
      expect(debtOf(balance, NOW)).toMatchObject({ owedKobo, overpaidKobo });
    }
    expect(new Set(ledger.map(({ id }) => id)).size).toBe(ledger.length);
    for (const { kind } of ledger) kinds.add(kind);
  });
  fc.assert(property, { seed: 2027, numRuns: 60 });
  expect([...kinds]).toEqual(expect.arrayContaining(['overpayment', 'refund', 'reversal', 'taxWithheld']));
});

test('a debt is aged from its due day', () => {
  const balance = [100, 99, 70, 69, 40, 39, 10, 9]
    .map((termsDays) => aDispatch([1000], termsDays))
    .reduce((so, dispatch) => rebalanced(so, null, dispatch), NO_BALANCE);
  expect(debtOf(balance, addMs(NOW, 100 * DAY_MS))).toMatchObject({
    byAge: { notDue: 1075, upTo30: 2150, upTo60: 2150, upTo90: 2150, over90: 1075 },
    overdue: { count: 7, since: '2027-03-10T23:00:00.000Z' },
  });
  expect(ages.map((age) => dueDaysOf(age, NOW))).toEqual([
    { dueFrom: '2027-03-01' },
    { dueFrom: '2027-01-30', dueBefore: '2027-03-01' },
    { dueFrom: '2026-12-31', dueBefore: '2027-01-30' },
    { dueFrom: '2026-12-01', dueBefore: '2026-12-31' },
    { dueBefore: '2026-12-01' },
  ]);
});

test.each([
  [274, null, 'belowCost'],
  [275, null, undefined],
  [4000, null, 'farAboveCost'],
  [4000, 3900, undefined],
  [800, 400, 'farFromLast'],
  [300, 600, 'farFromLast'],
  [799, 400, undefined],
])('₦%i for what cost ₦275 and last sold at %s: %s', (naira, last, doubt) => {
  const line = { productId: 'p', name: 'PET', weightGrams: 1000, costKobo: 275_00 };
  const doubts = priceDoubts({ ...line, koboPerKg: naira * 100, netKobo: naira * 100 }, last && last * 100);
  expect(doubts[0]?.code.split('.').at(-1)).toBe(doubt);
});

test('missing numbers are found at the start, in the middle and at the end', () => {
  expect(missingNumbers([], 1, 0)).toEqual([]);
  expect(missingNumbers([2, 3, 6], 1, 7).map(({ params }) => params)).toEqual([
    { from: 'INV-00001', count: 1 },
    { from: 'INV-00004', count: 2 },
    { from: 'INV-00007', count: 1 },
  ]);
});

test("an invoice's number is read as people type it", () => {
  expect(['42', ' #42', 'inv 42', 'INV-00042', 'Invoice No. 42'].map(readInvoiceNumber)).toEqual(
    Array(5).fill(42),
  );
  expect(['', 'INV', 'CN-00042', '08035550101'].map(readInvoiceNumber)).toEqual(Array(4).fill(null));
});
