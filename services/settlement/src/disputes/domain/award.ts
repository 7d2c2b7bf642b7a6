import type { Side } from '@tunlo/contracts/cart/disputes';
import { awarded } from '@tunlo/contracts/cart/events';
import type { Sale } from '@tunlo/contracts/cart/sale';
import { instant, wholeNumber } from '@tunlo/contracts/event-fields';
import { awardDueId } from '@tunlo/contracts/settlement/due-facts';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import type { Instant } from '@tunlo/units/time';
import * as z from 'zod';
import { type Due, newDue, queued } from '../../domain/due.ts';
import { type Changes, entry, owedAccount } from '../../domain/ledger.ts';
import { dueKey } from '../../domain/reference.ts';

/** The money in a decision of a dispute. */
export const awardRequest = awarded.extend({
  disputeId: z.string(),
  round: wholeNumber,
  binId: z.string(),
  at: instant,
  partyIds: z.array(z.string()),
  /** A walk-in's. */
  phoneFingerprint: z.string().optional(),
});
export type AwardRequest = z.infer<typeof awardRequest>;

export type Payee = Pick<Due, 'payeeId' | 'accountId' | 'walkInId' | 'phoneFingerprint' | 'deciderIds'>;

/** It pays for no goods, so it rests on no agent's limit. Its id and date are the dispute's, as restored books need. */
export function bookAward(sale: Sale, request: AwardRequest, to: Side, payee: Payee, now: Instant): Changes {
  const { disputeId, at } = request;
  const amountKobo = to === 'seller' ? request.paySellerKobo : request.payAgentKobo;
  const id = awardDueId(disputeId, to);
  const like = newDue(sale, to === 'seller' ? 'sale' : 'profit', payee.payeeId, at);
  const due = queued(
    { ...like, ...payee, id, key: dueKey(id), disputeId, amountKobo, atRiskKobo: 0, paidAt: null },
    now,
  );
  const posting = { kind: 'award', debit: 'awards', credit: owedAccount(due), amountKobo } as const;
  return { dues: [due], entries: [entry(id, now, due, posting)] };
}

export function bookCharge({ binId, agentId }: Sale, request: AwardRequest, now: Instant): LedgerEntry {
  const posting = {
    kind: 'charge',
    debit: 'owedByAgents',
    credit: 'awards',
    amountKobo: request.chargeAgentKobo,
  } as const;
  return entry(`${request.disputeId}:charge`, now, { binId, payeeId: agentId }, posting);
}

/** A dispute's money is booked once, whatever is decided after a restore. */
export function isBooked(disputeId: string, entriesOfSale: readonly LedgerEntry[]): boolean {
  return entriesOfSale.some(({ id }) => id.startsWith(`${disputeId}:`));
}
