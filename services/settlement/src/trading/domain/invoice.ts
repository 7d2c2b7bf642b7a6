import type {
  Dispatch,
  DispatchLine,
  DispatchView,
  InvoiceStatus,
  SettledSums,
} from '@tunlo/contracts/settlement/selling';
import { sumOf } from '@tunlo/units/money';
import { percentOf } from '@tunlo/units/percent';
import { addMs, DAY_MS, type Instant, lagosDay, msBetween, startOfLagosDay } from '@tunlo/units/time';

export type Totals = Pick<Dispatch, 'vatBasisPoints' | 'netKobo' | 'vatKobo' | 'totalKobo' | 'costKobo'>;

/** VAT is on the net total, and so is rounded once. */
export function totalsOf(lines: readonly DispatchLine[], vatBasisPoints: number): Totals {
  const netKobo = sumOf(lines, (line) => line.netKobo);
  const vatKobo = percentOf(netKobo, vatBasisPoints);
  const costKobo = sumOf(lines, (line) => line.costKobo);
  return { vatBasisPoints, netKobo, vatKobo, totalKobo: netKobo + vatKobo, costKobo };
}

export const dueDay = (at: Instant, termsDays: number): string => lagosDay(addMs(at, termsDays * DAY_MS));

/** Zero up to and on the day itself. */
function daysPast(dueOn: string, now: Instant): number {
  return Math.max(0, Math.floor(msBetween(startOfLagosDay(dueOn), now) / DAY_MS));
}

export const standingPayments = ({ payments }: Dispatch): Dispatch['payments'] =>
  payments.filter(({ reversal }) => reversal === null);

export const standingRefunds = ({ refunds }: Dispatch): Dispatch['refunds'] =>
  refunds.filter(({ reversal }) => reversal === null);

export function sumsOf(dispatch: Dispatch): SettledSums {
  const payments = standingPayments(dispatch);
  const creditedKobo = sumOf(dispatch.creditNotes, (note) => note.netKobo + note.vatKobo);
  const paidKobo = sumOf(payments, (payment) => payment.amountKobo);
  const withheldKobo = sumOf(payments, (payment) => payment.withheldKobo);
  const refundedKobo = sumOf(standingRefunds(dispatch), (refund) => refund.amountKobo);
  const leftKobo = dispatch.totalKobo - creditedKobo - paidKobo - withheldKobo + refundedKobo;
  const left = { outstandingKobo: Math.max(0, leftKobo), overpaidKobo: Math.max(0, -leftKobo) };
  return { creditedKobo, paidKobo, withheldKobo, refundedKobo, ...left };
}

export function creditableKobo({ netKobo, creditNotes }: Dispatch): number {
  return netKobo - sumOf(creditNotes, (note) => note.netKobo);
}

/** Of the net as it was invoiced: a buyer may have remitted the tax before a credit note was made. */
export function withholdableKobo(dispatch: Dispatch, mostBasisPoints: number): number {
  return Math.max(0, percentOf(dispatch.netKobo, mostBasisPoints) - sumsOf(dispatch).withheldKobo);
}

/** The goods of a cancelled dispatch are back in stock. */
export const standingCostKobo = ({ costKobo, cancellation }: Dispatch): number =>
  cancellation ? 0 : costKobo;

function statusOf(
  { totalKobo, cancellation }: Dispatch,
  sums: SettledSums,
  daysOverdue: number,
): InvoiceStatus {
  if (sums.overpaidKobo > 0) return 'overpaid';
  if (sums.outstandingKobo === 0 && cancellation) return 'cancelled';
  if (sums.outstandingKobo === 0) return sums.creditedKobo === totalKobo ? 'credited' : 'paid';
  if (daysOverdue > 0) return 'overdue';
  return sums.paidKobo + sums.withheldKobo > 0 ? 'partPaid' : 'unpaid';
}

export function dispatchView(
  dispatch: Dispatch,
  mostWithheldBasisPoints: number,
  now: Instant,
): DispatchView {
  const sums = sumsOf(dispatch);
  const daysOverdue = sums.outstandingKobo > 0 ? daysPast(dispatch.dueOn, now) : 0;
  return {
    ...dispatch,
    ...sums,
    status: statusOf(dispatch, sums, daysOverdue),
    daysOverdue,
    weightGrams: sumOf(dispatch.lines, (line) => line.weightGrams),
    marginKobo: creditableKobo(dispatch) - standingCostKobo(dispatch),
    creditableKobo: creditableKobo(dispatch),
    withholdableKobo: withholdableKobo(dispatch, mostWithheldBasisPoints),
  };
}
