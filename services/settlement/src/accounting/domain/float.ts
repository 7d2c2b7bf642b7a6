import { instant } from '@tunlo/contracts/event-fields';
import type { BookRecord, FloatStanding, GapCause, Tally } from '@tunlo/contracts/settlement/accounting';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import { sumOf } from '@tunlo/units/money';
import { addMs, DAY_MS, type Instant } from '@tunlo/units/time';
import * as z from 'zod';
import { entryAbout } from '../../domain/ledger.ts';

/** A transfer made before a long weekend may be credited, or entered, days later. */
const SAME_TOP_UP_MS = 7 * DAY_MS;

export const floatStateSchema = z.object({
  id: z.string(),
  /** Set where the books were kept before they had top-ups. */
  needsCutOver: z.boolean().default(false),
  cutOver: z.object({ at: instant, amountKobo: z.int() }).nullable().default(null),
  /** The gap or balance that the operator confirmed, by which a repeat is told from a second cut-over. */
  confirmedKobo: z.int().nullable().default(null),
  /** The provider's ledger is known from `readFrom`, and `readThrough` is the time of its latest row. */
  readFrom: instant.nullable().default(null),
  readThrough: instant.nullable().default(null),
});
export type FloatState = z.infer<typeof floatStateSchema>;

export const isCutOverDue = ({ needsCutOver, cutOver }: FloatState): boolean => needsCutOver && !cutOver;

/** The bank's reference never reaches the provider's ledger, so a top-up is known there by its sum and its time. */
export function sameTopUpSpan(at: Instant): { since: Instant; until: Instant } {
  return { since: addMs(at, -SAME_TOP_UP_MS), until: addMs(at, SAME_TOP_UP_MS) };
}

type Sum = Pick<BookRecord, 'amountKobo' | 'at'>;

/** A top-up whose credit may yet come. Each credit is one top-up's, the oldest first; both lists are in that order. */
export function topUpOnItsWay(
  topUps: readonly Sum[],
  credits: readonly Sum[],
  now: Instant,
): Sum | undefined {
  const unclaimed = new Set(credits);
  for (const topUp of topUps) {
    const { since, until } = sameTopUpSpan(topUp.at);
    const credit = [...unclaimed].find(
      ({ amountKobo, at }) => amountKobo === topUp.amountKobo && at >= since && at <= until,
    );
    if (credit) unclaimed.delete(credit);
    else if (until >= now) return topUp;
  }
  return undefined;
}

export function cutOverEntry(amountKobo: number, now: Instant): LedgerEntry {
  const sides =
    amountKobo > 0
      ? ({ debit: 'float', credit: 'openingEquity' } as const)
      : ({ debit: 'openingEquity', credit: 'float' } as const);
  return entryAbout('cut-over', now, {}, { kind: 'cutOver', ...sides, amountKobo: Math.abs(amountKobo) });
}

export const causeKobo = (causes: FloatStanding['causes'], which: GapCause): number =>
  causes.find(({ cause }) => cause === which)?.amountKobo ?? 0;

/** Each tally is what it adds to the provider's balance over the ledger's. `rest` takes what they leave. */
export function causesOf(
  gapKobo: number | null,
  known: readonly [GapCause, Tally][],
  rest: GapCause,
): FloatStanding['causes'] {
  const causes = known.map(([cause, { count, amountKobo }]) => ({ cause, count, amountKobo }));
  const restKobo = gapKobo === null ? 0 : gapKobo - sumOf(causes, ({ amountKobo }) => amountKobo);
  return [...causes, { cause: rest, count: 1, amountKobo: restKobo }].filter(({ amountKobo }) => amountKobo);
}
