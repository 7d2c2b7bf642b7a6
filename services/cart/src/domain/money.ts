import type { AccountName } from '@tunlo/contracts/cart/bin';
import {
  type AwardStanding,
  awardsInPlace,
  type ChargeStanding,
  type DueStanding,
  type PaymentStatus,
  type SaleMoney,
  type Standing,
} from '@tunlo/contracts/cart/money';
import { type DueKind, dueId, type Sale } from '@tunlo/contracts/cart/sale';
import { destinationOf, withholdingOf } from '@tunlo/contracts/settlement/due-facts';
import type { DueSnapshot } from '@tunlo/contracts/settlement/events';
import { sumOf } from '@tunlo/units/money';
import { type Award, awardsOf, chargesOf } from './awards.ts';
import type { SoldBin } from './bin.ts';
import type { Dispute } from './dispute.ts';

/** What settlement has said of some sales: their dues, and the accounts that a due was redirected to, by id. Their disputes say what else is due. */
export type Payments = {
  dues: ReadonlyMap<string, DueSnapshot>;
  accounts: ReadonlyMap<string, AccountName>;
  disputes: readonly Dispute[];
};

const NOTHING: Omit<Standing, 'status'> = {
  paidKobo: 0,
  owedKobo: 0,
  withheldKobo: 0,
  withholding: null,
  reason: null,
  account: null,
};

/** Of dues that stand differently, the first of these speaks for them all. */
const UNSETTLED: readonly PaymentStatus[] = ['failed', 'held', 'waiting', 'on_its_way'];

/** A due, or one of the pieces that a hold has split it into. Settlement may have yet to tell of it. */
type Part = { kind: DueKind | 'award'; due: DueSnapshot | undefined; agreedKobo: number };

function partsFrom(id: string, kind: Part['kind'], agreedKobo: number, dues: Payments['dues']): Part[] {
  const due = dues.get(id);
  if (!due?.restId) return [{ kind, due, agreedKobo }];
  const ownKobo = due.amountKobo + (due.withheldKobo ?? 0);
  return [{ kind, due, agreedKobo: ownKobo }, ...partsFrom(due.restId, kind, agreedKobo - ownKobo, dues)];
}

export function partsOf(sale: Sale, kind: DueKind, dues: Payments['dues']): Part[] {
  return partsFrom(dueId(sale.binId, kind), kind, kind === 'profit' ? sale.profitKobo : sale.totalKobo, dues);
}

export function dueKindsOf({ payment, profitKobo }: Sale): Record<'seller' | 'agent', DueKind[]> {
  const profit: DueKind[] = profitKobo > 0 ? ['profit'] : [];
  if (payment.method === 'cash') return { seller: [], agent: [...profit, 'cashAdvance'] };
  return { seller: ['sale'], agent: profit };
}

/** The account to which a seller's due went or will go, where that is not the one chosen at the sale. */
export function redirectionOf(sale: Sale, dues: Payments['dues']): string | null {
  const due = dues.get(dueId(sale.binId, 'sale'));
  const accountId = due ? destinationOf(due) : null;
  return sale.payment.method === 'transfer' && accountId !== sale.payment.accountId ? accountId : null;
}

export function accountOf({ sale, account }: SoldBin, { dues, accounts }: Payments): AccountName | null {
  const redirection = redirectionOf(sale, dues);
  if (!redirection) return account;
  const found = accounts.get(redirection);
  return found ? { bankName: found.bankName, lastDigits: found.lastDigits } : null;
}

function statusOf(bin: SoldBin, kind: Part['kind'], due: DueSnapshot | undefined): PaymentStatus {
  if (due?.status === 'paid') return 'paid';
  // The verdict holds from the void, though settlement may not have heard, or be unable to stop the transfer.
  if (bin.status === 'voided' && kind !== 'award' && bin.voiding.dues?.[kind] === 'cancel')
    return 'cancelled';
  // An agent's dues are booked when the goods are received, and any other at once.
  if (!due) return kind === 'sale' || kind === 'award' ? 'on_its_way' : 'waiting';
  return due.status === 'paying' ? 'on_its_way' : due.status;
}

function partStanding(bin: SoldBin, { kind, due, agreedKobo }: Part, payments: Payments): Standing {
  // Settlement cancels a due that is withheld whole, and keeps its amount.
  const allWithheld = due?.reason?.code === 'settlement.why.withheld';
  const leftKobo = allWithheld ? 0 : (due?.amountKobo ?? agreedKobo);
  // Derived, since format 1 did not publish it.
  const withheldKobo = agreedKobo - leftKobo;
  const status = statusOf(bin, kind, due);
  // Why a due waited no longer holds once a void has cancelled it.
  const isOvertaken = status === 'cancelled' && due?.status !== 'cancelled' && due?.status !== 'paying';
  return {
    status: status === 'paid' && withheldKobo > 0 ? 'part_paid' : status,
    paidKobo: status === 'paid' ? leftKobo : 0,
    owedKobo: UNSETTLED.includes(status) ? leftKobo : 0,
    withheldKobo,
    withholding: withholdingOf(withheldKobo, due?.withheldBecause, due?.chargedKobo),
    reason: allWithheld || isOvertaken ? null : (due?.reason ?? null),
    account: kind === 'sale' && status !== 'cancelled' ? accountOf(bin, payments) : null,
  };
}

export function statusOfAll(dues: readonly Standing[]): PaymentStatus {
  const statuses = dues.map(({ status }: Standing): PaymentStatus => status);
  const unsettled = UNSETTLED.find((status: PaymentStatus): boolean => statuses.includes(status));
  if (unsettled) return unsettled;
  const [first = 'paid'] = statuses;
  return statuses.every((status: PaymentStatus): boolean => status === first) ? first : 'part_paid';
}

function sumOfParts(bin: SoldBin, parts: readonly Part[], payments: Payments): Standing {
  const dues = parts.map((part: Part): Standing => partStanding(bin, part, payments));
  const status = statusOfAll(dues);
  const withheldKobo = sumOf(dues, (due: Standing): number => due.withheldKobo);
  const [because] = parts.flatMap(({ due }: Part) => due?.withheldBecause ?? []);
  // A void speaks for itself, and its reason would read as if it took all of the dues.
  const explained = dues.filter(({ reason }: Standing) => reason && reason.code !== 'settlement.why.voided');
  return {
    status,
    paidKobo: sumOf(dues, (due: Standing): number => due.paidKobo),
    owedKobo: sumOf(dues, (due: Standing): number => due.owedKobo),
    withheldKobo,
    withholding: withholdingOf(
      withheldKobo,
      because,
      sumOf(parts, ({ due }: Part): number => due?.chargedKobo ?? 0),
    ),
    reason: (explained.find((due: Standing) => due.status === status) ?? explained[0])?.reason ?? null,
    account: dues[0]?.account ?? null,
  };
}

/** One person's dues as one sum. */
function together(bin: SoldBin, kinds: readonly DueKind[], payments: Payments): Standing {
  const parts = kinds.flatMap((kind: DueKind): Part[] => partsOf(bin.sale, kind, payments.dues));
  return sumOfParts(bin, parts, payments);
}

function awardStanding(bin: SoldBin, { dueId, ...award }: Award, payments: Payments): AwardStanding {
  return {
    ...award,
    ...sumOfParts(bin, partsFrom(dueId, 'award', award.awardedKobo, payments.dues), payments),
  };
}

/** A list with nothing in it is left out, as it is for nearly every sale. */
export function disputedMoney(
  awards: AwardStanding[],
  charges: ChargeStanding[],
): Pick<SaleMoney, 'awards' | 'charges'> {
  return { ...(awards.length > 0 && { awards }), ...(charges.length > 0 && { charges }) };
}

function dueStanding(bin: SoldBin, kind: DueKind, payments: Payments): DueStanding {
  const [first, rest] = partsOf(bin.sale, kind, payments.dues);
  return { kind, ...(first && !rest ? partStanding(bin, first, payments) : together(bin, [kind], payments)) };
}

function inCash({ sale: { totalKobo } }: SoldBin, awards: AwardStanding[]): Standing {
  const inPlaceKobo = sumOf(awardsInPlace({ awards }), ({ awardedKobo }: AwardStanding) => awardedKobo);
  const missingKobo = Math.min(inPlaceKobo, totalKobo);
  return { ...NOTHING, status: 'paid', paidKobo: totalKobo, ...(missingKobo > 0 && { missingKobo }) };
}

/** Where a sale's money stands. Nothing else works that out. */
export function moneyOf(bin: SoldBin, payments: Payments): SaleMoney & { agent: Standing } {
  const kinds = dueKindsOf(bin.sale);
  const noDues: Standing = { ...NOTHING, status: bin.status === 'received' ? 'paid' : 'waiting' };
  const agent = kinds.agent.length === 0 ? noDues : together(bin, kinds.agent, payments);
  const voided = bin.status === 'voided' && ({ status: 'cancelled' } as const);
  const disputes = payments.disputes.filter(({ binId }: Dispute): boolean => binId === bin.id);
  const awards = disputes.flatMap(awardsOf).map((award: Award) => awardStanding(bin, award, payments));
  const seller =
    bin.sale.payment.method === 'cash' ? inCash(bin, awards) : together(bin, kinds.seller, payments);
  return {
    seller: { ...seller, ...voided },
    agent: { ...agent, ...voided },
    dues: [...kinds.seller, ...kinds.agent].map((kind: DueKind) => dueStanding(bin, kind, payments)),
    ...disputedMoney(awards, disputes.flatMap(chargesOf)),
  };
}

/** For anyone but its payee and the operator. Field by field, so that nothing added becomes public by itself. */
export function sumsOnly({ status, paidKobo, missingKobo, owedKobo, withheldKobo }: Standing): Standing {
  const sums = { paidKobo, owedKobo, withheldKobo, ...(missingKobo && { missingKobo }) };
  return { ...NOTHING, status, ...sums, withholding: withholdingOf(withheldKobo) };
}
