import type { DueKind, Sale } from '@tunlo/contracts/cart/sale';
import type { DueStatus } from '@tunlo/contracts/settlement/events';
import type { Phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import { dueKey } from './reference.ts';

/** One sum that the operator owes one person for one sale. */
export type Due = {
  id: string;
  version: number;
  /** The part of a reference that names this due. */
  key: string;
  binId: string;
  saleNumber: string;
  kind: DueKind;
  payeeId: string;
  agentId: string;
  amountKobo: number;
  withheldKobo: number;
  since: Instant;

  status: DueStatus;
  /** Null on a waiting due means that it has not been considered yet. */
  reason: Phrase | null;
  /** When to consider it again, if nothing else prompts that. */
  reviewAt: Instant | null;
  heldAt: Instant | null;
  paidAt: Instant | null;

  /** Null follows the payee's preferred account. */
  accountId: string | null;
  /** Its latest payout, and the account to which that went. */
  reference: string | null;
  sentToId: string | null;
  attempts: number;
  /** Attempts that ended unpaid since a person last stepped in. */
  failures: number;

  /** How much of it pays for goods that were neither received nor written off. */
  atRiskKobo: number;
  loadId: string | null;
  shortLoad: boolean;
  /** The operator has lifted its holds. */
  released: boolean;
  /** Its sale was voided while it was paid or on its way. */
  cancelIfUnpaid: boolean;
};

export const dueId = (binId: string, kind: DueKind): string => `${binId}:${kind}`;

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
    agentId: sale.agentId,
    amountKobo,
    withheldKobo: 0,
    since,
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
    released: false,
    cancelIfUnpaid: false,
  };
}

/** Unpaid, and in no live payout: nothing can be on its way for it. */
export const idleStatuses: readonly DueStatus[] = ['waiting', 'held', 'failed'];
export const unpaidStatuses: readonly DueStatus[] = [...idleStatuses, 'paying'];

export const isIdle = (due: Due): boolean => idleStatuses.includes(due.status);

/** Puts a due back in line, to be considered at once. */
export function queued(due: Due, now: Instant): Due {
  return { ...due, status: 'waiting', reason: null, reviewAt: now, heldAt: null };
}

/** An agent's exposure is the sum of this over the dues of their sales. */
export function exposedKobo(due: Due): number {
  return due.status === 'paying' || due.status === 'paid' ? Math.min(due.atRiskKobo, due.amountKobo) : 0;
}

export function oldestFirst(dues: readonly Due[]): Due[] {
  const rank = (due: Due): string => due.since + due.id;
  return dues.toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1));
}
