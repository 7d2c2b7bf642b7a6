import type { DataOf } from '@tunlo/contracts/event';
import { withholdingOf } from '@tunlo/contracts/settlement/due-facts';
import type { DueSnapshot, PayoutChanged } from '@tunlo/contracts/settlement/events';
import { sumOf } from '@tunlo/units/money';
import type { Phrase } from '@tunlo/units/phrase';
import { HOUR_MS, type Instant, lagosDay } from '@tunlo/units/time';
import type { AccountState } from './account-news.ts';
import { advice, headline, links, type News } from './news.ts';
import { type Subject, subjects } from './subjects.ts';

export type PayoutChange = DataOf<typeof PayoutChanged>;

type Told = Pick<News, 'key' | 'message' | 'detail' | 'subject' | 'isRoutine' | 'causedBy'>;

type Wording = Pick<News, 'message' | 'detail'>;

const UNPAID = { failed: 'payoutFailed', cancelled: 'payoutCancelled' } as const;

/** The most often that the money of any of these dues has come back. */
export function reversalsOf({ dues }: PayoutChange): number {
  return Math.max(0, ...dues.map((due) => due.reversals ?? 0));
}

export const paidKey = (payoutId: string): string => `paid:${payoutId}`;

/** A retry that fails after money has come back, with another to follow, changes nothing for its payee. */
export function isFailingAgain(change: PayoutChange): boolean {
  const isFirstReturn = (due: DueSnapshot): boolean =>
    due.reversals === 1 && due.reason?.code === 'settlement.why.reversed';
  const willBeRetried = (due: DueSnapshot): boolean => due.status === 'failed' && due.reviewAt !== null;
  const isNewReturn = reversalsOf(change) === 1 && change.dues.some(isFirstReturn);
  return reversalsOf(change) > 0 && !isNewReturn && change.dues.every(willBeRetried);
}

function withholdingIn(dues: readonly DueSnapshot[]): Phrase | null {
  const withheldKobo = sumOf(dues, (due) => due.withheldKobo ?? 0);
  const chargedKobo = sumOf(dues, (due) => due.chargedKobo ?? 0);
  return withholdingOf(withheldKobo, dues.find((due) => due.withheldBecause)?.withheldBecause, chargedKobo);
}

/** The account to which a payout went, where the change tells of one that was paid. */
export function paidAccountId({ dues }: PayoutChange): string | null {
  return dues.find((due) => due.status === 'paid')?.sentToId ?? null;
}

/** The account is the detail, unless that is needed to say what was withheld. */
function paid(amountKobo: number, withholding: Phrase | null, account: AccountState | null): Wording {
  const { bankName, lastDigits } = account ?? {};
  const message = headline('paid', { amountKobo });
  if (!bankName || !lastDigits) return { message, detail: withholding };
  return withholding
    ? { message: headline('paidInto', { amountKobo, bankName, lastDigits }), detail: withholding }
    : { message, detail: advice('paidInto', { bankName, lastDigits }) };
}

/** The dues of one payout reach the bank as one sum, so they are told as one. */
function outcome(
  change: PayoutChange,
  status: 'paid' | keyof typeof UNPAID,
  at: Instant,
  account: AccountState | null = null,
): Told[] {
  const dues = change.dues.filter((due) => due.status === status && due.amountKobo > 0);
  const [first] = dues;
  if (!first) return [];
  const attempt = change.payoutId ?? `${first.id}:${first.version}`;
  // A failure is retried several times in its first minutes, and one text an hour says enough.
  const hour = `${first.id}:${Math.floor(Date.parse(at) / HOUR_MS)}`;
  const key = {
    paid: paidKey(attempt),
    failed: `failed:${reversalsOf(change) > 0 ? attempt : hour}`,
    cancelled: `cancelled:${first.id}`,
  }[status];
  const amountKobo = sumOf(dues, (due) => due.amountKobo);
  const wording: Wording =
    status === 'paid'
      ? paid(amountKobo, withholdingIn(dues), account)
      : { message: headline(UNPAID[status], { amountKobo }), detail: first.reason };
  return [{ key, ...wording, subject: subjects.due(first) }];
}

/** A load can hold up a hundred of an agent's dues one by one, so an agent hears each reason once a day. */
function delay(due: DueSnapshot, payeeId: string, at: Instant): Told[] {
  const { id, kind, status, reason, amountKobo } = due;
  if (!reason || (status !== 'held' && status !== 'waiting')) return [];
  const held = status === 'held';
  const [about, message] =
    kind === 'sale'
      ? [id, headline(held ? 'payoutHeld' : 'payoutWaiting', { amountKobo })]
      : [lagosDay(at), headline(held ? 'earningsHeld' : 'earningsWaiting')];
  const key = `${status}:${about}:${reason.code}`;
  const causedBy = kind === 'sale' ? payeeId : undefined;
  return [{ key, message, detail: reason, subject: subjects.due(due), isRoutine: true, causedBy }];
}

/** Whatever was said of these before no longer holds. A retry changes nothing until it ends another way. */
export function settledDues({ dues }: PayoutChange): Subject[] {
  return dues.filter(({ status }) => status === 'paid' || status === 'cancelled').map(subjects.due);
}

/** `account` is the one that was paid, where it is known. */
export function payoutNews(change: PayoutChange, at: Instant, account: AccountState | null = null): News[] {
  const told = [
    ...outcome(change, 'paid', at, account),
    ...outcome(change, 'failed', at),
    ...outcome(change, 'cancelled', at),
    ...change.dues.flatMap((due) => delay(due, change.payeeId, at)),
  ];
  const distinct = new Map(told.map((each) => [each.key, each]));
  return [...distinct.values()].map((each) => ({
    ...each,
    userId: change.payeeId,
    topic: 'money',
    link: links.payment,
  }));
}
