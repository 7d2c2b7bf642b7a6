import type { DataOf } from '@tunlo/contracts/event';
import { withholdingOf } from '@tunlo/contracts/settlement/due-facts';
import type { DueSnapshot, PayoutChanged } from '@tunlo/contracts/settlement/events';
import { sumOf } from '@tunlo/units/money';
import type { Phrase } from '@tunlo/units/phrase';
import { HOUR_MS, type Instant, lagosDay } from '@tunlo/units/time';
import { headline, links, type News } from './news.ts';

export type PayoutChange = DataOf<typeof PayoutChanged>;

type Told = { key: string; message: Phrase; detail: Phrase | null };

const OUTCOMES = { paid: 'paid', failed: 'payoutFailed', cancelled: 'payoutCancelled' } as const;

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
  return withholdingOf(withheldKobo, dues.find((due) => due.withheldBecause)?.withheldBecause);
}

/** The dues of one payout reach the bank as one sum, so they are told as one. */
function outcome(change: PayoutChange, status: keyof typeof OUTCOMES, at: Instant): Told[] {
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
  const detail = status === 'paid' ? withholdingIn(dues) : first.reason;
  return [{ key, message: headline(OUTCOMES[status], { amountKobo }), detail }];
}

/** A load can hold up a hundred of an agent's dues one by one, so an agent hears each reason once a day. */
function delay({ id, kind, status, reason, amountKobo }: DueSnapshot, at: Instant): Told[] {
  if (!reason || (status !== 'held' && status !== 'waiting')) return [];
  const held = status === 'held';
  const [subject, message] =
    kind === 'sale'
      ? [id, headline(held ? 'payoutHeld' : 'payoutWaiting', { amountKobo })]
      : [lagosDay(at), headline(held ? 'earningsHeld' : 'earningsWaiting')];
  return [{ key: `${status}:${subject}:${reason.code}`, message, detail: reason }];
}

export function payoutNews(change: PayoutChange, at: Instant): News[] {
  const told = [
    ...outcome(change, 'paid', at),
    ...outcome(change, 'failed', at),
    ...outcome(change, 'cancelled', at),
    ...change.dues.flatMap((due) => delay(due, at)),
  ];
  const distinct = new Map(told.map((each) => [each.key, each]));
  return [...distinct.values()].map((each) => ({
    ...each,
    userId: change.payeeId,
    topic: 'money',
    link: links.payment,
  }));
}
