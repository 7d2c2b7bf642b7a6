import * as z from 'zod';
import { defineEvent } from '../event.ts';
import { instant, names, sealed, versioned, wholeNumber } from '../event-fields.ts';
import { languages } from '../languages.ts';
import { accountName } from './bin.ts';
import { collectionMoves, dayHalves, sides } from './collection.ts';
import { authors, disputeKinds, disputeStatuses } from './disputes.ts';
import { load, sale, seller, shortfallParts, verdicts } from './sale.ts';

/** A bin as one submission of it stands. The id and version are the bin's, and outlive the submission. */
export const binSnapshot = z.object({
  ...versioned,
  submissionId: z.string(),
  seller,
  agentId: z.string(),
  weightGrams: wholeNumber,
  totalKobo: wholeNumber,
  submittedAt: instant,
});
export type BinSnapshot = z.infer<typeof binSnapshot>;

const beforeSale = z.object({ bin: binSnapshot });

export const slot = z.object({ date: z.iso.date(), window: z.enum(dayHalves) });

/** `collection` is when the seller asks the agent to come. No event says where. */
export const BinSubmitted = defineEvent(
  'cart',
  'BinSubmitted',
  beforeSale.extend({ collection: slot.optional() }),
);

/**
 * A visit that is `missed` counts against the side that did not report it, unless it was reported before its window
 * (`early`) or accepted after it (`acceptedLate`).
 */
export const CollectionChanged = defineEvent(
  'cart',
  'CollectionChanged',
  beforeSale.extend({
    slot,
    status: z.enum(collectionMoves),
    by: z.enum(sides),
    early: z.boolean().optional(),
    acceptedLate: z.boolean().optional(),
  }),
);

export const BinValidated = defineEvent(
  'cart',
  'BinValidated',
  beforeSale.extend({ cashOffered: z.boolean() }),
);

/** The bin went back to its seller. `bin` is the submission that ended. */
export const BinReturned = defineEvent(
  'cart',
  'BinReturned',
  beforeSale.extend({
    cause: z.enum(['withdrawn', 'emptied', 'declined', 'expired', 'returned', 'agentSuspended']),
  }),
);

/** A validated bin has waited long for its seller, and never expires: the agent may hold the goods. */
export const BinReminded = defineEvent('cart', 'BinReminded', beforeSale);

/** Every event from the sale on carries it whole, so that whichever arrives first can book it. */
const afterSale = z.object({ bin: binSnapshot, sale });

export const BinSold = defineEvent('cart', 'BinSold', afterSale);

export const BinDelivered = defineEvent('cart', 'BinDelivered', afterSale);

export const BinReceived = defineEvent(
  'cart',
  'BinReceived',
  afterSale.extend({
    load,
    /** This bin's part of the load's shortfall. The parts add up to the whole. */
    shortfallKobo: wholeNumber,
  }),
);

/** Whose bound it counts against. Format 1 did not say. */
const staffId = z.string().optional();

/** An operator changed the weights of a load. It may come before the `BinReceived` of any of its bins. */
export const LoadCorrected = defineEvent(
  'cart',
  'LoadCorrected',
  z.object({ load, parts: shortfallParts, staffId }),
);

export const BinVoided = defineEvent(
  'cart',
  'BinVoided',
  afterSale.extend({
    dues: verdicts,
    staffId,
  }),
);

const toWalkIn = z.object({
  binId: z.string(),
  /** Format 1 did not publish it. */
  agentId: z.string().optional(),
  sealedPhone: sealed,
  language: z.enum(languages),
  weightGrams: wholeNumber,
  totalKobo: wholeNumber,
});

/** A walk-in has no user id, so the bin's stands for them. Erasing whoever claimed the sale forgets it. */
function personOf({ binId }: { binId: string }): string {
  return binId;
}

export const walkInOffer = toWalkIn.extend({
  lines: z.array(z.object({ names, weightGrams: wholeNumber })),
  sealedCode: sealed,
  expiresAt: instant,
});

export const walkInReceipt = toWalkIn.extend({ number: z.string() });

/** Asks notification to text a walk-in their weights, total and code. */
export const WalkInCodeIssued = defineEvent('cart', 'WalkInCodeIssued', walkInOffer, { personOf });

/** A walk-in's code can buy nothing now: the weighing was discarded or replaced, or its tries are spent. */
export const WalkInCodeEnded = defineEvent('cart', 'WalkInCodeEnded', z.object({ binId: z.string() }));

/** Asks notification to text a walk-in their receipt number. It comes beside `BinSold`, which has no phone. */
export const WalkInReceiptIssued = defineEvent('cart', 'WalkInReceiptIssued', walkInReceipt, { personOf });

// A transfer has events of its own, because a release that knows only the two above would text "cash".

export const walkInTransferOffer = walkInOffer.extend({
  account: accountName.extend({ sealedHolder: sealed }),
});

export const WalkInTransferOffered = defineEvent('cart', 'WalkInTransferOffered', walkInTransferOffer, {
  personOf,
});

export const walkInTransferNews = toWalkIn.omit({ totalKobo: true }).extend({
  number: z.string(),
  account: accountName,
  amountKobo: wholeNumber,
  /** `sold` is the receipt. */
  step: z.enum(['sold', 'paid', 'failed', 'delayed', 'cancelled']),
});

/** Asks notification to text a walk-in where their transfer stands. Every step after the sale comes with its due. */
export const WalkInTransferChanged = defineEvent(
  'cart',
  'WalkInTransferChanged',
  walkInTransferNews.extend({
    due: z.object({ ...versioned, hasComeBack: z.boolean(), willBeRetried: z.boolean() }).optional(),
  }),
  { personOf },
);

/** A user has shown that a walk-in's sale was theirs. Whatever it pays its seller is now owed to them. */
export const WalkInClaimed = defineEvent('cart', 'WalkInClaimed', z.object({ sale, userId: z.string() }));

export const awarded = z.object({
  paySellerKobo: wholeNumber,
  payAgentKobo: wholeNumber,
  chargeAgentKobo: wholeNumber,
});

/** It holds nothing that anyone typed. */
export const disputeSnapshot = z.object({
  ...versioned,
  kind: z.enum(disputeKinds),
  openedBy: z.enum(sides),
  status: z.enum(disputeStatuses),
  /** The seller's account, if they have one or have claimed the sale. */
  sellerId: z.string().nullable(),
  /** Until when the agent's unpaid dues for the sale wait, unless it is decided first. */
  holdsUntil: instant.nullable(),
  /** How many of its decisions another operator has refused. */
  round: wholeNumber,
  /** Beside an `open` status, it is for settlement to book. */
  decision: awarded
    .extend({
      at: instant,
      staffId: z.string(),
      /** Those who may not approve it. */
      partyIds: z.array(z.string()),
    })
    .nullable(),
});
export type DisputeSnapshot = z.infer<typeof disputeSnapshot>;

export const DisputeChanged = defineEvent(
  'cart',
  'DisputeChanged',
  z.object({
    dispute: disputeSnapshot,
    sale,
    /** What happened, and who did it. A republished one says neither. */
    step: z
      .object({ name: z.enum(['opened', 'written', 'proposed', 'decided', 'reopened']), by: z.enum(authors) })
      .optional(),
    /** With a decision about a walk-in, who is told of it and paid by their phone. */
    walkIn: toWalkIn.pick({ sealedPhone: true, language: true }).optional(),
  }),
  { personOf: ({ sale }) => personOf(sale) },
);
