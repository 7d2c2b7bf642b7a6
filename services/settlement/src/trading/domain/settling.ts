import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import type { CreditNote, Dispatch, Refund } from '@tunlo/contracts/settlement/selling';
import {
  type CreditRequest,
  type PaymentRequest,
  type RefundRequest,
  refuseSelling,
} from '@tunlo/contracts/settlement/selling-api';
import { referenceKey } from '@tunlo/contracts/settlement/selling-forms';
import { sumOf } from '@tunlo/units/money';
import { percentOf } from '@tunlo/units/percent';
import { addMs, DAY_MS, type Instant, lagosDay, startOfLagosDay } from '@tunlo/units/time';
import { creditableKobo, standingPayments, standingRefunds, sumsOf, withholdableKobo } from './invoice.ts';
import {
  creditEntries,
  overpaymentEntries,
  paymentEntries,
  refundEntries,
  refundReversalEntries,
  reversalEntries,
} from './invoice-entries.ts';

/** Of each kind of record on one invoice. They are kept in its row. */
const MOST_RECORDS = 200;

/** Who adds a record to an invoice, when, and under what id. */
export type Recording = { id: string; at: Instant; staffId: string };

/** An invoice as a decision leaves it, with what that books. */
export type Settled = { dispatch: Dispatch; entries: LedgerEntry[] };

function refuseUsedReference(records: readonly { reference: string; at: Instant }[], typed: string): void {
  const same = records.find(({ reference }) => referenceKey(reference) === referenceKey(typed));
  if (same) throw refuseSelling('referenceUsed', { reference: same.reference, at: same.at }).at('reference');
}

export function withRecord<T>(records: readonly T[], record: T): T[] {
  if (records.length >= MOST_RECORDS) throw refuseSelling('invoiceFull', { most: MOST_RECORDS });
  return [...records, record];
}

/** An earlier day's payment is booked at that day's end, which is never before its invoice. */
function paidAt(dispatch: Dispatch, now: Instant, paidOn = lagosDay(now)): Instant {
  if (paidOn === lagosDay(now)) return now;
  if (paidOn < lagosDay(dispatch.at) || paidOn > lagosDay(now))
    throw refuseSelling('paidOnImpossible', { at: dispatch.at }).at('paidOn');
  return addMs(startOfLagosDay(paidOn), DAY_MS - 1);
}

export function pay(
  before: Dispatch,
  { amountKobo, withheldKobo, reference, paidOn }: Omit<PaymentRequest, 'dispatchId'>,
  recording: Recording,
  mostWithheldBasisPoints: number,
): Settled {
  if (amountKobo + withheldKobo === 0) throw refuseSelling('nothingPaid').at('amountKobo');
  refuseUsedReference(standingPayments(before), reference);
  const { outstandingKobo } = sumsOf(before);
  if (amountKobo + withheldKobo > outstandingKobo)
    throw refuseSelling('moreThanOutstanding', { outstandingKobo }).at('amountKobo');
  const mostKobo = withholdableKobo(before, mostWithheldBasisPoints);
  if (withheldKobo > mostKobo) throw refuseSelling('withheldTooMuch', { mostKobo }).at('withheldKobo');

  const at = paidAt(before, recording.at, paidOn);
  const payment = { ...recording, at, amountKobo, withheldKobo, reference, reversal: null };
  const dispatch = { ...before, payments: withRecord(before.payments, payment) };
  return { dispatch, entries: paymentEntries(dispatch, payment) };
}

/** An overpayment may have come of any sum on the invoice, so what a reversal does to it is dated with the latest. */
function lastSettledAt({ at, payments, creditNotes, refunds }: Dispatch): Instant {
  return [...payments, ...creditNotes, ...refunds].reduce((last, one) => (one.at > last ? one.at : last), at);
}

/** Null where it is reversed already. */
export function reversePayment(
  before: Dispatch,
  reason: string,
  { id, at, staffId }: Recording,
): Settled | null {
  const standing = before.payments.find((payment) => payment.id === id);
  if (!standing) throw refuseSelling('paymentNotFound');
  if (standing.reversal) return null;
  const reversed = { ...standing, reversal: { at, staffId, reason } };
  const dispatch = { ...before, payments: before.payments.map((one) => (one === standing ? reversed : one)) };
  const overpayment = overpaymentEntries(before, dispatch, {
    id: `${id}:reversal`,
    at: lastSettledAt(before),
  });
  return { dispatch, entries: [...reversalEntries(dispatch, reversed), ...overpayment] };
}

type CreditTerms = Pick<CreditNote, 'netKobo' | 'vatKobo' | 'reason' | 'productId'>;

function creditableOnLine({ lines, creditNotes }: Dispatch, productId: string): number {
  const line = lines.find((one) => one.productId === productId);
  if (!line) throw refuseSelling('notOnInvoice').at('productId');
  return line.netKobo - sumOf(creditNotes, (note) => (note.productId === productId ? note.netKobo : 0));
}

/** Each note's VAT is rounded, so the one that uses up the net takes whatever VAT is left. */
export function creditTerms(dispatch: Dispatch, request: Omit<CreditRequest, 'dispatchId'>): CreditTerms {
  const { netKobo, reason } = request;
  const [first, second] = dispatch.lines;
  const productId = request.productId ?? (first && !second ? first.productId : null);
  const netLeftKobo = creditableKobo(dispatch);
  const mostKobo = productId ? Math.min(netLeftKobo, creditableOnLine(dispatch, productId)) : netLeftKobo;
  if (netKobo > mostKobo) throw refuseSelling('moreThanNet', { mostKobo }).at('netKobo');
  const vatLeftKobo = dispatch.vatKobo - sumOf(dispatch.creditNotes, (note) => note.vatKobo);
  const atRateKobo = Math.min(vatLeftKobo, percentOf(netKobo, dispatch.vatBasisPoints));
  return { netKobo, vatKobo: netKobo === netLeftKobo ? vatLeftKobo : atRateKobo, reason, productId };
}

export function credit(before: Dispatch, note: CreditNote): Settled {
  const dispatch = { ...before, creditNotes: withRecord(before.creditNotes, note) };
  return {
    dispatch,
    entries: [...creditEntries(dispatch, note), ...overpaymentEntries(before, dispatch, note)],
  };
}

export function refundTerms(
  dispatch: Dispatch,
  request: Omit<RefundRequest, 'dispatchId'>,
  now: Instant,
): Omit<Refund, 'id' | 'staffId'> {
  const { amountKobo, reference, paidOn } = request;
  refuseUsedReference(standingRefunds(dispatch), reference);
  const { overpaidKobo } = sumsOf(dispatch);
  if (amountKobo > overpaidKobo) throw refuseSelling('moreThanOverpaid', { overpaidKobo }).at('amountKobo');
  return { at: paidAt(dispatch, now, paidOn), amountKobo, reference, reversal: null };
}

export function refund(
  before: Dispatch,
  request: Omit<RefundRequest, 'dispatchId'>,
  recording: Recording,
): Settled {
  const record = { ...recording, ...refundTerms(before, request, recording.at) };
  const dispatch = { ...before, refunds: withRecord(before.refunds, record) };
  return { dispatch, entries: refundEntries(dispatch, record) };
}

/** Null where it is reversed already. */
export function reverseRefund(
  before: Dispatch,
  reason: string,
  { id, at, staffId }: Recording,
): Settled | null {
  const standing = before.refunds.find((one) => one.id === id);
  if (!standing) throw refuseSelling('refundNotFound');
  if (standing.reversal) return null;
  const reversed = { ...standing, reversal: { at, staffId, reason } };
  const dispatch = { ...before, refunds: before.refunds.with(before.refunds.indexOf(standing), reversed) };
  const occasion = { id: `${id}:reversal`, at: lastSettledAt(before) };
  const overpayment = overpaymentEntries(before, dispatch, occasion, standing.amountKobo);
  return { dispatch, entries: [...refundReversalEntries(dispatch, reversed), ...overpayment] };
}
