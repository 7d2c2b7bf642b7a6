import type { Phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import type { ApprovalView } from '../settlement/approvals.ts';
import type { AwardStanding, ChargeStanding } from './money.ts';

export const disputeKinds = ['not_paid', 'weight', 'price', 'other'] as const;
export type DisputeKind = (typeof disputeKinds)[number];

export const disputeOutcomes = ['upheld', 'rejected'] as const;
export type DisputeOutcome = (typeof disputeOutcomes)[number];

export const disputeStatuses = ['open', ...disputeOutcomes] as const;
export type DisputeStatus = (typeof disputeStatuses)[number];

export const sides = ['seller', 'agent'] as const;
export type Side = (typeof sides)[number];

export const authors = [...sides, 'staff'] as const;
export type Author = (typeof authors)[number];

/** A seller has this long from the sale, and an agent from the receipt of its goods. */
export const DISPUTE_WINDOW_DAYS = 14;
export const LONGEST_NOTE = 1000;
/** For each author in one dispute. A photo is one of their notes. */
export const MOST_NOTES = 30;
export const MOST_PHOTOS = 4;

export type DisputeNote = { id: string; by: Author; at: Instant; text: string; hasPhoto: boolean };

export type Awarded = { paySellerKobo: number; payAgentKobo: number; chargeAgentKobo: number };

export const movesMoney = ({ paySellerKobo, payAgentKobo, chargeAgentKobo }: Awarded): boolean =>
  paySellerKobo + payAgentKobo + chargeAgentKobo > 0;

/** What a decision counts for against its maker's bound. A charge takes nothing off, since it may never be met. */
export const paidOutKobo = ({ paySellerKobo, payAgentKobo }: Awarded): number => paySellerKobo + payAgentKobo;

/** `round` is how many of the dispute's decisions have been refused. */
export const awardApprovalId = (disputeId: string, round: number): string => `${disputeId}-${round}`;

/** One that moves money takes effect when settlement has booked it. Until then the dispute stays open. */
export type DecisionView = {
  outcome: DisputeOutcome;
  reason: string;
  at: Instant;
  /** Set while it is past its maker's bound, and not yet approved. */
  waitsFor: ApprovalView | null;
};

/** A row of a list. */
export type DisputeSummary = {
  id: string;
  binId: string;
  saleNumber: string;
  totalKobo: number;
  kind: DisputeKind;
  openedBy: Side;
  openedAt: Instant;
  status: DisputeStatus;
};

export type DisputeView = DisputeSummary & {
  /** Who the reader is in it. */
  reader: Author;
  /** Oldest first. */
  notes: DisputeNote[];
  /** Until when the agent's unpaid dues for the sale wait, while they do. */
  holdsUntil: Instant | null;
  /** The two sides see it once it has taken effect. */
  decision: DecisionView | null;
  /** Those that the reader may see. A seller sees nothing of the agent's money. */
  awards: AwardStanding[];
  charge: ChargeStanding | null;
  /** For staff: a decision that another operator refused, so that the dispute is open again. */
  refused: Awarded | null;
  /** What the reader may do now. */
  actions: ('write' | 'addPhoto' | 'decide')[];
};

/** With the reader's own photos, as JPEGs in base64 by their notes' ids. */
export type ExportedDispute = DisputeView & { photos: Record<string, string> };

/** What a sale's screens need in order to offer "Report a problem". */
export type SaleDisputes = {
  /** Newest first. */
  disputes: DisputeSummary[];
  /** Null for staff who have no part in the sale. */
  side: Side | null;
  /** Why the reader cannot open one now, if they cannot. */
  obstacle: Phrase | null;
  /** The seller of a cash sale has yet to say whether the cash came. */
  asksCash: boolean;
};

/** How many are open, and since when the oldest has been. */
export type DisputeBacklog = { count: number; since: Instant | null };

/** One person's part in disputes. `upheldAgainst` counts those that the other side won. */
export type DisputeRecord = { sales: number; opened: number; upheld: number; upheldAgainst: number };

/** What an operator's decision would be held to. */
export type AwardRules = {
  /** Why the seller can be awarded nothing, if they cannot. */
  sellerObstacle: Phrase | null;
  /** The seller's award is charged to the agent unless the operator says otherwise. */
  chargesAgent: boolean;
};
