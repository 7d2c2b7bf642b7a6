import { sumOf } from '@tunlo/units/money';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import type { Discharged } from '../settlement/events.ts';
import type { AccountName } from './bin.ts';
import type { DueKind } from './sale.ts';

export const paymentStatuses = [
  'paid',
  'part_paid',
  'on_its_way',
  'waiting',
  'held',
  'failed',
  'cancelled',
] as const;
export type PaymentStatus = (typeof paymentStatuses)[number];

/** Where some money stands. Whatever of it is in none of the three sums was cancelled. */
export type Standing = {
  /** `part_paid` is settled, for less than was agreed. */
  status: PaymentStatus;
  paidKobo: number;
  /** Cash in `paidKobo` that a dispute found never came. An award takes its place. Left out when there is none. */
  missingKobo?: number;
  /** Still to be paid. */
  owedKobo: number;
  withheldKobo: number;
  /** The sum withheld and why, in words. Only its payee and the operator are told why. */
  withholding: Phrase | null;
  /** Why it waits, is held, is slow, failed or was cancelled. For its payee and the operator, as is `account`. */
  reason: Phrase | null;
  /** Where it went or will go. */
  account: AccountName | null;
};

export type DueStanding = Standing & { kind: DueKind };

/** What a dispute gave one side. It is paid beside the sale's own money, and is in none of that money's sums. */
export type AwardStanding = Standing & {
  disputeId: string;
  /** It stands in for the sale's own money, which did not come. */
  forNonPayment: boolean;
  to: 'seller' | 'agent';
  awardedKobo: number;
};

/** What a dispute charged the agent. `owedKobo` of it has yet to come out of their dues. */
export type ChargeStanding = {
  disputeId: string;
  chargedKobo: number;
  owedKobo: number;
} & Partial<Discharged>;

/** The one account of a sale's money, from which every screen and file takes it. */
export type SaleMoney = {
  /** Cash is paid at once. Both people's statuses are `cancelled` once the sale is voided, whatever they were paid. */
  seller: Standing;
  /** The agent's dues together. Null for a reader who may not see them. */
  agent: Standing | null;
  /** Those that the reader may see, booked or yet to be. */
  dues: DueStanding[];
  /** Each is left out where the reader may see none. */
  awards?: AwardStanding[];
  charges?: ChargeStanding[];
};

/** What has reached its payee. */
export function receivedKobo({ paidKobo, missingKobo = 0 }: Standing): number {
  return paidKobo - missingKobo;
}

/** What its payee has had, or will have. */
export function keptKobo(money: Standing): number {
  return receivedKobo(money) + money.owedKobo;
}

/** Its status is `paid`, but must not be shown so. A voided sale is shown as cancelled all the same. */
export function isCashMissing(money: Standing): money is Standing & { missingKobo: number } {
  return money.status === 'paid' && money.missingKobo !== undefined;
}

/** A seller's sales as one account. */
export type Earnings = {
  sales: number;
  /** The total of their history: what is paid, and what is still to be, awards included. */
  earnedKobo: number;
  owedKobo: number;
  /** Where the sum owed stands, by its most troubled part. It is `paid` when nothing is owed. */
  status: PaymentStatus;
};

export function awardsTo(
  side: AwardStanding['to'],
  { awards = [] }: Pick<SaleMoney, 'awards'>,
): AwardStanding[] {
  return awards.filter(({ to }: AwardStanding): boolean => to === side);
}

/** The seller's awards that stand in for money that did not come. */
export function awardsInPlace(money: Pick<SaleMoney, 'awards'>): AwardStanding[] {
  return awardsTo('seller', money).filter(({ forNonPayment }: AwardStanding): boolean => forNonPayment);
}

/** What a sale adds to its seller's totals, with its awards. Those outlast a void. */
export function countedKobo(money: Pick<SaleMoney, 'seller' | 'awards'>): number {
  const ownKobo = money.seller.status === 'cancelled' ? 0 : keptKobo(money.seller);
  return ownKobo + sumOf(awardsTo('seller', money), keptKobo);
}

export function profitOf({ dues }: SaleMoney): Standing | undefined {
  return dues.find(({ kind }: DueStanding): boolean => kind === 'profit');
}

/** What a sale adds to its agent's profit. A void may leave them that. */
export function countedProfitKobo(money: SaleMoney): number {
  const profit = profitOf(money);
  return profit ? keptKobo(profit) : 0;
}

/** The sums that a status alone would hide, in words. There are none while all is to be paid as agreed. */
export function notesOn(money: Standing): Phrase[] {
  const { status, owedKobo, withholding } = money;
  const paidKobo = receivedKobo(money);
  const isPlain = !withholding && status !== 'cancelled' && (status === 'paid' || paidKobo === 0);
  if (isPlain) return [];
  return [
    ...(paidKobo > 0 ? [phrase('cart.money.wasPaid', { paidKobo })] : []),
    ...(owedKobo > 0 ? [phrase('cart.money.stillOwed', { owedKobo })] : []),
    ...(withholding ? [withholding] : []),
  ];
}

export function noteOnMissingCash(missingKobo: number): Phrase {
  return phrase('dispute.cashMissing', { missingKobo });
}

/** Where an award stands, in words. It is shown with no status, so even a plain one has a note. */
export function notesOnAward(award: AwardStanding): Phrase[] {
  const { paidKobo, owedKobo, reason, forNonPayment } = award;
  const notes = notesOn(award);
  const plain =
    owedKobo > 0 ? phrase('cart.money.stillOwed', { owedKobo }) : phrase('cart.money.wasPaid', { paidKobo });
  return [
    ...(forNonPayment ? [phrase('dispute.inPlace')] : []),
    ...(notes.length > 0 ? notes : [plain]),
    ...(reason ? [reason] : []),
  ];
}
