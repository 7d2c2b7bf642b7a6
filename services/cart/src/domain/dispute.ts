import {
  authors,
  type DisputeSummary,
  disputeKinds,
  disputeOutcomes,
  disputeStatuses,
  sides,
} from '@tunlo/contracts/cart/disputes';
import { awarded } from '@tunlo/contracts/cart/events';
import { instant, versioned, wholeNumber } from '@tunlo/contracts/event-fields';
import { discharged } from '@tunlo/contracts/settlement/events';
import * as z from 'zod';

const note = z.object({
  id: z.string(),
  by: z.enum(authors),
  at: instant,
  text: z.string(),
  hasPhoto: z.boolean(),
});

const ruling = awarded.extend({
  outcome: z.enum(disputeOutcomes),
  reason: z.string(),
  at: instant,
  staffId: z.string(),
  /** Those who may not approve it. */
  partyIds: z.array(z.string()),
  /** Settlement has found it past its maker's bound. */
  unapproved: z.boolean(),
  chargeOwedKobo: wholeNumber,
  discharged: discharged.optional(),
});
export type Ruling = z.infer<typeof ruling>;

export const disputeSchema = z.object({
  ...versioned,
  binId: z.string(),
  saleNumber: z.string(),
  totalKobo: wholeNumber,
  sellerId: z.string().nullable(),
  agentId: z.string(),
  kind: z.enum(disputeKinds),
  openedBy: z.enum(sides),
  openedAt: instant,
  /** Names the command that opened it, so that a repeat finds it. */
  commandId: z.string().optional(),
  /** It stays `open` under a ruling whose money settlement has yet to book. */
  status: z.enum(disputeStatuses),
  holdsUntil: instant.nullable(),
  /** When the operator is alerted to it. Null once they have been, or it is decided. */
  alertAt: instant.nullable(),
  notes: z.array(note),
  ruling: ruling.nullable(),
  /** The rulings that another operator refused, oldest first. */
  refused: z.array(ruling),
});
export type Dispute = z.infer<typeof disputeSchema>;

export const isOpen = ({ status }: Dispute): boolean => status === 'open';

/** The ruling, once it has taken effect. */
export const finalRulingOf = (dispute: Dispute): Ruling | null => (isOpen(dispute) ? null : dispute.ruling);

export function revised(dispute: Dispute, changes: Partial<Dispute>): Dispute {
  return { ...dispute, ...changes, version: dispute.version + 1 };
}

export function summaryOf(dispute: Dispute): DisputeSummary {
  const { id, binId, saleNumber, totalKobo, kind, openedBy, openedAt, status } = dispute;
  return { id, binId, saleNumber, totalKobo, kind, openedBy, openedAt, status };
}
