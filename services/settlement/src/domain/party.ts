import { instant, wholeNumber } from '@tunlo/contracts/event-fields';
import { earnings } from '@tunlo/contracts/settlement/records';
import * as z from 'zod';
import { type Due, unpaidStatuses } from './due.ts';

export type DefaultLimits = { unverifiedKobo: number; verifiedKobo: number };

const ceiling = z.object({ approvalId: z.string(), limitKobo: wholeNumber }).nullable().default(null);

/** What a dispute charged an agent, as far as it has yet to come out of their dues. */
const charge = z.object({
  disputeId: z.string(),
  round: wholeNumber,
  binId: z.string(),
  owedKobo: wholeNumber,
});
export type Charge = z.infer<typeof charge>;

/** Where a seller or an agent stands with the operator. It holds nothing personal, so it outlives erasure. */
export const partySchema = earnings.extend({
  id: z.string(),
  /** Raised by every decision that rests on this record, so that two such decisions cannot both commit. */
  version: wholeNumber,
  /** From the agent service's events. */
  agent: z.object({ version: wholeNumber, verified: z.boolean(), suspended: z.boolean() }).nullable(),
  ownLimitKobo: wholeNumber.nullable(),
  /** Set just before a suspension, so that no payout slips through while its event is on its way. */
  frozen: z.boolean().optional(),
  /** The limit stays down here while a rise past someone's bound is not approved. */
  ceiling,
  /** The same for a reinstatement, which has its own asker. */
  probation: ceiling,
  exposureKobo: z.int(),
  /** Room set aside for walk-ins' sales that are being made, and have yet to be booked. */
  reserved: z.array(z.object({ binId: z.string(), amountKobo: wholeNumber, until: instant })).optional(),
  /** The sales whose sellers' disputes keep this agent's dues for them waiting. */
  disputed: z.array(z.object({ disputeId: z.string(), binId: z.string(), until: instant })).optional(),
  /** Oldest first. */
  charges: z.array(charge).optional(),
});
export type Party = z.infer<typeof partySchema>;

export function newParty(id: string): Party {
  const totals = { awaitingReceiptKobo: 0, owedKobo: 0, heldKobo: 0, paidKobo: 0 };
  return {
    id,
    version: 0,
    agent: null,
    ownLimitKobo: null,
    ceiling: null,
    probation: null,
    exposureKobo: 0,
    ...totals,
  };
}

export const isSuspended = ({ agent, frozen }: Party): boolean => Boolean(frozen || agent?.suspended);

/** The limit as it would be with every rise approved, and no suspension. */
export function namedKobo({ agent, ownLimitKobo }: Party, defaults: DefaultLimits): number {
  return ownLimitKobo ?? (agent?.verified ? defaults.verifiedKobo : defaults.unverifiedKobo);
}

/** The limit as it would be with no suspension. */
export function allowedKobo(party: Party, defaults: DefaultLimits): number {
  const { ceiling, probation } = party;
  return Math.min(
    namedKobo(party, defaults),
    ceiling?.limitKobo ?? Infinity,
    probation?.limitKobo ?? Infinity,
  );
}

/** The limit as it would be with every rise approved. */
export function grantedKobo(party: Party, defaults: DefaultLimits): number {
  return isSuspended(party) ? 0 : namedKobo(party, defaults);
}

export function limitKobo(party: Party, defaults: DefaultLimits): number {
  return isSuspended(party) ? 0 : allowedKobo(party, defaults);
}

/** How much more may be paid for goods that this agent has not handed over. */
export function roomKobo(party: Party, defaults: DefaultLimits): number {
  return Math.max(0, limitKobo(party, defaults) - party.exposureKobo);
}

/** Adds a due to its payee's totals, or with a `sign` of -1 takes it out. */
export function countDue(payee: Party, due: Due, sign: 1 | -1): Party {
  const koboIf = (counts: boolean): number => (counts ? sign * due.amountKobo : 0);
  return {
    ...payee,
    owedKobo: payee.owedKobo + koboIf(unpaidStatuses.includes(due.status)),
    heldKobo: payee.heldKobo + koboIf(due.status === 'held'),
    paidKobo: payee.paidKobo + koboIf(due.status === 'paid'),
  };
}
