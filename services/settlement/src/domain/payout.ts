import { instant, storedPhrase, wholeNumber } from '@tunlo/contracts/event-fields';
import type { PayoutStatus } from '@tunlo/contracts/settlement/dues';
import { payoutStatus } from '@tunlo/contracts/settlement/records';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import { sumOf } from '@tunlo/units/money';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import { addMs, HOUR_MS, type Instant, MINUTE_MS, SECOND_MS } from '@tunlo/units/time';
import * as z from 'zod';
import { cancel } from './adjustments.ts';
import { type Due, queued } from './due.ts';
import { type Changes, entry, owedAccount, together } from './ledger.ts';
import { referenceFor } from './reference.ts';

/** One attempt to pay some dues of one payee into one account. Its id is its reference. */
export const payoutSchema = z.object({
  id: z.string(),
  provider: z.enum(['paystack', 'manual']),
  payeeId: z.string(),
  /** Unknown for one that was found at the provider after a restore. */
  accountId: z.string().nullable(),
  dueIds: z.array(z.string()),
  amountKobo: wholeNumber,
  feeKobo: wholeNumber,
  /** `sending` until the provider is known to have it. */
  status: payoutStatus,
  reason: storedPhrase.nullable(),
  /** The provider has its reference at another amount, so only a person can say what became of it. */
  mismatched: z.boolean(),
  /** When to ask the provider next, and how often it was asked without an outcome. */
  checkAt: instant.nullable(),
  checks: wholeNumber,
  /** It needs the operator, who has been told. */
  stuck: z.boolean(),
  batchId: z.string().nullable(),
  /** It has been in its batch's file. Format 1 did not say, so any of its payouts may have been. */
  inFile: z.boolean().default(true),
  bankReference: z.string().nullable(),
  /** How often its fee or its bank's reference has been corrected. */
  corrections: wholeNumber.optional(),
  createdAt: instant,
});
export type Payout = z.infer<typeof payoutSchema>;
export type ProviderName = Payout['provider'];

/** `stopped` is by the provider's or the business's own controls; `refused` is before any transfer existed. */
export type UnpaidCause = 'failed' | 'reversed' | 'stopped' | 'refused';

export type PayoutOutcome =
  { kind: 'paid'; feeKobo: number } | { kind: 'unpaid'; cause: UnpaidCause; detail?: string };

/** Most often a bank was away for a moment, and the payee is waiting. An unpaid attempt costs no fee. */
const SOON_THEN_SELDOM_MS = [
  ...[5, 5, 10, 10, 15, 15, 30, 30].map((seconds) => seconds * SECOND_MS),
  5 * MINUTE_MS,
  HOUR_MS,
  6 * HOUR_MS,
];

const RETRY_DELAYS_MS: Record<UnpaidCause, readonly number[]> = {
  reversed: SOON_THEN_SELDOM_MS,
  failed: SOON_THEN_SELDOM_MS,
  stopped: [],
  refused: [],
};

/** News may come twice or out of order. Only news that outranks what is known counts. */
const RANK: Record<PayoutStatus, number> = { sending: 0, pending: 0, paid: 1, failed: 1, reversed: 2 };

export const isLive = (payout: Payout): boolean => RANK[payout.status] === 0;

/** Whether its outcome is the operator's to record. */
export const isRecordable = (payout: Payout): boolean => payout.provider === 'manual' || payout.mismatched;

/** Voided, or an agent's due whose load was then corrected to a shortfall. */
const mustNotLeave = (due: Due): boolean =>
  due.cancelIfUnpaid || (due.kind !== 'sale' && due.shortLoad && !due.released);

/** Only a person sends a batch's payout, so it can still be stopped. `dues` may hold others besides its own. */
export function isStopped(payout: Payout, dues: readonly Due[]): boolean {
  const stops = (due: Due): boolean => mustNotLeave(due) && payout.dueIds.includes(due.id);
  return payout.batchId !== null && isLive(payout) && dues.some(stops);
}

export function statusAfter(outcome: PayoutOutcome): PayoutStatus {
  if (outcome.kind === 'paid') return 'paid';
  return outcome.cause === 'reversed' ? 'reversed' : 'failed';
}

export const isNews = (payout: Payout, outcome: PayoutOutcome): boolean =>
  RANK[statusAfter(outcome)] > RANK[payout.status];

/** `dues` are one payee's, oldest first. */
export function startPayout(
  dues: readonly Due[],
  terms: Pick<Payout, 'provider' | 'accountId' | 'batchId'>,
  now: Instant,
): { payout: Payout; dues: Due[] } {
  const [oldest] = dues;
  if (!oldest) throw new Error('A payout needs a due');
  const reference = referenceFor(oldest.key, oldest.attempts + 1);
  const byHand = terms.provider === 'manual';
  const payout: Payout = {
    ...terms,
    id: reference,
    payeeId: oldest.payeeId,
    dueIds: dues.map((due) => due.id),
    amountKobo: sumOf(dues, (due) => due.amountKobo),
    feeKobo: 0,
    status: byHand ? 'pending' : 'sending',
    reason: null,
    mismatched: false,
    checkAt: byHand ? null : now,
    checks: 0,
    stuck: false,
    inFile: false,
    bankReference: null,
    createdAt: now,
  };
  const sent = { status: 'paying', reason: null, reviewAt: null, heldAt: null, reference } as const;
  return {
    payout,
    dues: dues.map((due) => ({ ...due, ...sent, sentToId: terms.accountId, attempts: due.attempts + 1 })),
  };
}

export const isStuck = (payout: Payout, now: Instant): boolean =>
  payout.mismatched || addMs(payout.createdAt, HOUR_MS) <= now;

/** Its payee is told once it has had no outcome for this long. */
export const isSlow = (payout: Payout, now: Instant): boolean =>
  addMs(payout.createdAt, 30 * SECOND_MS) <= now;

/** A pending one is left to its webhook until that is late. An unsent one has none coming, so it is never left for long. */
export function nextCheckAt(payout: Payout, now: Instant): Instant {
  const [firstMs, longestMs] =
    payout.status === 'sending' ? [SECOND_MS / 2, 10 * SECOND_MS] : [15 * SECOND_MS, 5 * MINUTE_MS];
  return addMs(now, Math.min(longestMs, firstMs * 2 ** payout.checks));
}

function paymentEntries(payout: Payout, dues: readonly Due[], now: Instant): LedgerEntry[] {
  const subject = { payeeId: payout.payeeId, reference: payout.id };
  const fee = { kind: 'fee', debit: 'providerFees', credit: 'float', amountKobo: payout.feeKobo } as const;
  return [
    ...dues.map((due) =>
      entry(`${payout.id}:${due.id}`, now, due, {
        kind: 'payout',
        debit: owedAccount(due),
        credit: 'float',
        amountKobo: due.amountKobo,
      }),
    ),
    entry(`${payout.id}:fee`, now, subject, fee),
  ];
}

function reversalOf(paid: LedgerEntry): LedgerEntry {
  return { ...paid, id: `${paid.id}:reversed`, kind: 'reversal', debit: paid.credit, credit: paid.debit };
}

function whyUnpaid(cause: UnpaidCause, detail: string | undefined): Phrase {
  if (cause === 'failed' && detail) return phrase('settlement.why.failedBecause', { detail });
  return phrase(`settlement.why.${cause === 'refused' ? 'accountRefused' : cause}`);
}

function unpaid(due: Due, reason: Phrase, retryDelaysMs: readonly number[], now: Instant): Changes {
  const delayMs = retryDelaysMs[due.failures];
  const reviewAt = delayMs === undefined ? null : addMs(now, delayMs);
  const failed: Due = {
    ...due,
    status: 'failed',
    reason,
    reviewAt,
    paidAt: null,
    failures: due.failures + 1,
  };
  return due.cancelIfUnpaid
    ? cancel(failed, phrase('settlement.why.voided'), now)
    : { dues: [failed], entries: [] };
}

/** Applies news of a payout to it and to its dues. */
export function conclude(
  payout: Payout,
  dues: readonly Due[],
  outcome: PayoutOutcome,
  now: Instant,
): Changes & { payout: Payout } {
  const concluded = { ...payout, status: statusAfter(outcome), reason: null, checkAt: null, stuck: false };
  // The dues of a payout that had already failed have moved on, and are none of its business.
  if (payout.status === 'failed')
    return { payout: { ...concluded, reason: payout.reason }, dues: [], entries: [] };
  if (dues.length !== payout.dueIds.length || dues.some((due) => due.reference !== payout.id)) {
    throw new Error(`The dues of payout ${payout.id} are not in it`);
  }
  if (outcome.kind === 'paid') {
    const paid = { ...concluded, feeKobo: outcome.feeKobo };
    const settled = dues.map((due): Due => ({ ...due, status: 'paid', reason: null, paidAt: now }));
    return { payout: paid, dues: settled, entries: paymentEntries(paid, dues, now) };
  }
  const reason = whyUnpaid(outcome.cause, outcome.detail);
  const retryDelaysMs = payout.provider === 'manual' ? [] : RETRY_DELAYS_MS[outcome.cause];
  const reversals = payout.status === 'paid' ? paymentEntries(payout, dues, now).map(reversalOf) : [];
  return {
    payout: { ...concluded, reason },
    ...together([
      { dues: [], entries: reversals },
      ...dues
        .map((due) => (outcome.cause === 'reversed' ? { ...due, reversals: (due.reversals ?? 0) + 1 } : due))
        .map((due) => unpaid(due, reason, retryDelaysMs, now)),
    ]),
  };
}

/** Ends a stopped payout that was never sent. Its other dues did not fail, and go back in line. */
export function withdraw(payout: Payout, dues: readonly Due[], now: Instant): Changes & { payout: Payout } {
  const reason = phrase(`settlement.why.${dues.some((due) => due.cancelIfUnpaid) ? 'voided' : 'shortLoad'}`);
  const freed = dues.map((due): Changes => {
    const idle = queued(due, now);
    return due.cancelIfUnpaid ? cancel(idle, reason, now) : { dues: [idle], entries: [] };
  });
  return { payout: { ...payout, status: 'failed', reason }, ...together(freed) };
}
