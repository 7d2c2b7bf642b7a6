import { type DueKind, dueId, type Sale } from '@tunlo/contracts/cart/sale';
import { instant, wholeNumber } from '@tunlo/contracts/event-fields';
import { isWalkInPayee } from '@tunlo/contracts/settlement/due-facts';
import { type DueStatus, dueSnapshot } from '@tunlo/contracts/settlement/events';
import { sumOf } from '@tunlo/units/money';
import type { Instant } from '@tunlo/units/time';
import * as z from 'zod';
import { dueKey } from './reference.ts';

const awaitingApprovals = z.array(z.object({ approvalId: z.string(), amountKobo: wholeNumber })).default([]);

/** One sum that the operator owes one person for one sale. One that waits with no reason has yet to be considered. */
export const dueSchema = dueSnapshot.extend({
  /** The part of a reference that names this due. */
  key: z.string(),
  saleNumber: z.string(),
  payeeId: z.string(),
  /** The walk-in to whom it was first owed. It stays when a claim makes a user the payee, as does their account. */
  walkInId: z.string().optional(),
  /** On an award to a walk-in, for as long as it has neither an account nor a user to go to. */
  phoneFingerprint: z.string().optional(),
  /** On an award to a walk-in: those who decided and approved it, since it may yet turn out to reach one of them. */
  deciderIds: z.array(z.string()).optional(),
  agentId: z.string(),
  withheldKobo: wholeNumber,
  since: instant,
  /** An agent's due begins later, at the receipt. Format 1 has none. */
  soldAt: instant.optional(),

  /** When to consider it again, if nothing else prompts that. */
  reviewAt: instant.nullable(),
  heldAt: instant.nullable(),

  /** Null follows the payee's preferred account. */
  accountId: z.string().nullable(),
  /** Its latest payout, and the account to which that went. */
  reference: z.string().nullable(),
  sentToId: z.string().nullable(),
  attempts: wholeNumber,
  /** Attempts that ended unpaid since a person last stepped in. */
  failures: wholeNumber,

  /** How much of it pays for goods that were neither received nor written off. */
  atRiskKobo: wholeNumber,
  loadId: z.string().nullable(),
  shortLoad: z.boolean(),
  /** How much of it a short load holds. Null is all of it. */
  shortKobo: wholeNumber.nullable().default(null),
  /** What staff let out past their bound. It is held while unpaid, and is exposure once sent. */
  unapproved: awaitingApprovals,
  /** What staff, past their bound, said had never left. It is exposure whatever becomes of the due. */
  doubted: awaitingApprovals,
  /** Its account was chosen on the strength of an SMS code, so it is held until an operator releases it. */
  accountByCode: z.boolean().optional(),
  /** The operator has lifted its holds. */
  released: z.boolean(),
  /** Its sale was voided while it was paid or on its way. */
  cancelIfUnpaid: z.boolean(),
});
export type Due = z.infer<typeof dueSchema>;

export function newDue(sale: Sale, kind: DueKind, payeeId: string, since: Instant): Due {
  const id = dueId(sale.binId, kind);
  const amountKobo = kind === 'profit' ? sale.profitKobo : sale.totalKobo;
  return {
    id,
    version: 0,
    key: dueKey(id),
    binId: sale.binId,
    saleNumber: sale.number,
    kind,
    payeeId,
    ...(isWalkInPayee(payeeId) && { walkInId: payeeId }),
    agentId: sale.agentId,
    amountKobo,
    withheldKobo: 0,
    since,
    soldAt: sale.soldAt,
    // A few grams can round to nothing, which is settled as it stands.
    status: amountKobo === 0 ? 'paid' : 'waiting',
    reason: null,
    reviewAt: null,
    heldAt: null,
    paidAt: amountKobo === 0 ? since : null,
    accountId: kind === 'sale' && sale.payment.method === 'transfer' ? sale.payment.accountId : null,
    reference: null,
    sentToId: null,
    attempts: 0,
    failures: 0,
    atRiskKobo: kind === 'sale' ? amountKobo : 0,
    loadId: null,
    shortLoad: false,
    shortKobo: null,
    unapproved: [],
    doubted: [],
    released: false,
    cancelIfUnpaid: false,
  };
}

/** Whether it was earned by the time that an SMS code let someone in, if one did. */
export function predates(due: Due, byCodeAt: Instant | undefined): boolean {
  return byCodeAt !== undefined && (due.soldAt ?? due.since) <= byCodeAt;
}

export const isAgents = (due: Due): boolean => due.kind !== 'sale';

/** Unpaid, and in no live payout: nothing can be on its way for it. */
export const idleStatuses: readonly DueStatus[] = ['waiting', 'held', 'failed'];
export const unpaidStatuses: readonly DueStatus[] = [...idleStatuses, 'paying'];

export const isIdle = (due: Due): boolean => idleStatuses.includes(due.status);

/** Other services are told of a due from the moment that it is first considered. */
export const isConsidered = (due: Due): boolean => due.status !== 'waiting' || due.reason !== null;

/** Puts a due back in line, to be considered at once. */
export function queued(due: Due, now: Instant): Due {
  return { ...due, status: 'waiting', reason: null, reviewAt: now, heldAt: null };
}

/** For a due whose holds have changed. One that failed keeps its own time for the next try. */
export function reconsidered(due: Due, now: Instant): Due {
  return due.status === 'waiting' || due.status === 'held' ? queued(due, now) : due;
}

export const isSent = (due: Due): boolean => due.status === 'paying' || due.status === 'paid';

export const unapprovedKobo = (due: Due): number => sumOf(due.unapproved, ({ amountKobo }) => amountKobo);

export const doubtedKobo = (due: Due): number => sumOf(due.doubted, ({ amountKobo }) => amountKobo);

/** An agent's exposure is the sum of this over the dues of their sales. */
export function exposedKobo(due: Due): number {
  const sentKobo = isSent(due) ? Math.min(due.atRiskKobo + unapprovedKobo(due), due.amountKobo) : 0;
  return sentKobo + doubtedKobo(due);
}

export function oldestFirst(dues: readonly Due[]): Due[] {
  const rank = (due: Due): string => due.since + due.id;
  return dues.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1));
}
