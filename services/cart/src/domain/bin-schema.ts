import { accountName, line, noCodeCause, timelineEntrySchema } from '@tunlo/contracts/cart/bin';
import { collectionStatuses, sides } from '@tunlo/contracts/cart/collection';
import { slot } from '@tunlo/contracts/cart/events';
import { sale, verdicts } from '@tunlo/contracts/cart/sale';
import { instant, sealed, storedPhrase, wholeNumber } from '@tunlo/contracts/event-fields';
import { languages } from '@tunlo/contracts/languages';
import { states } from '@tunlo/nigeria/states';
import * as z from 'zod';

/** Something kept sealed, with a fingerprint by which it is compared and found. */
export const secret = z.object({ sealed, fingerprint: z.string() });

/** The account that a walk-in's code stands for. It is fixed at the weighing. */
export const transfer = accountName.extend({
  accountId: z.string(),
  sealedHolder: sealed,
  /** The users whose phone or account it was then. None of them acts on the sale as staff. */
  ownerIds: z.array(z.string()),
});

export const walkInSeller = z.object({
  kind: z.literal('walkIn'),
  /** Names the command that made the bin, so that a repeat finds it. */
  weighingId: z.string(),
  /** When the first of the weighings that this one replaces was made. */
  firstWeighedAt: instant.optional(),
  phone: secret.extend({ language: z.enum(languages) }).nullable(),
  transfer: transfer.optional(),
  noCode: noCodeCause.nullable(),
  /** The user who has since shown that the sale was theirs. The frozen sale and the books still say walk-in. */
  claimedBy: z.string().nullable(),
});

/** What a bin has whatever its status. */
export const identity = z.object({
  id: z.string(),
  seller: z.discriminatedUnion('kind', [z.object({ kind: z.literal('user'), id: z.string() }), walkInSeller]),
  startedAt: instant,
  /** Rises with every write. */
  version: wholeNumber,
  /** Rises with every change that a person can see, so a reminder makes nobody's screen stale. */
  revision: wholeNumber,
  /** The seller's own word, which is all that is left when the bin goes back. */
  declared: z.array(z.object({ productId: z.string(), weightGrams: wholeNumber, addedAt: instant })),
  timeline: z.array(timelineEntrySchema),
  /** The latest that succeeded. A `roaming` one named no bin, so a late repeat would find whichever is live then. */
  commands: z.array(z.object({ id: z.string(), actorId: z.string(), roaming: z.literal(true).optional() })),
});

export const collection = slot.extend({
  status: z.enum(collectionStatuses),
  /** Who gave it that status. */
  by: z.enum(sides),
  /** The time that the seller first asked for, by which a repeat of their request is known. */
  askedFor: slot.optional(),
  /** Its window had ended when it was last accepted, so nobody could have kept it. */
  acceptedLate: z.boolean().optional(),
  /** Each side says that the other missed the visit. */
  missedByBoth: z.boolean(),
  state: z.enum(states),
  lga: z.string(),
  /** The address and the pin. Null from the sale on. */
  sealedSpot: sealed.nullable(),
  /** With any agent. A seller has one live bin, so nothing else can change it meanwhile. */
  sellerMissed: wholeNumber,
});

/** One stay of a bin with one agent. It ends when the bin goes back, and the next agent sees nothing of it. */
export const submission = z.object({
  id: z.string(),
  agentId: z.string(),
  /** The revision that began it. */
  fromRevision: wholeNumber,
  submittedAt: instant,
  pricesHeldUntil: instant,
  /** The state whose prices its agent paid when it began. With none, it has the general prices. */
  priceState: z.string().optional(),
  firstValidatedAt: instant.nullable(),
  lines: z.array(line),
  collection: collection.optional(),
});

const code = secret.extend({
  sends: wholeNumber,
  wrongTries: wholeNumber,
  expiresAt: instant,
  /** Until the SMS provider has taken the latest send. */
  unsent: z.boolean().default(false),
});

export const validation = z.object({
  at: instant,
  cashOffered: z.boolean(),
  /** Who is told next that the bin is still unsold, and when. Null once both have been. */
  chase: z.object({ whom: z.enum(['seller', 'operator']), at: instant }).nullable(),
  /** What a walk-in gives their agent to accept the weights. */
  code: code.optional(),
  /** In place of `code`. A release that knows only cash finds no code, so it can neither text nor take this one. */
  transferCode: code.optional(),
  /** Until when a walk-in's yes by USSD stands in for either. */
  agreedUntil: instant.optional(),
});

export const purchase = z.object({ submission, sale, account: accountName.nullable() });

export const state = z.discriminatedUnion('status', [
  z.object({ status: z.literal('open'), returned: storedPhrase.nullable() }),
  z.object({ status: z.literal('submitted'), submission, expiresAt: instant }),
  z.object({ status: z.literal('validated'), submission, validation }),
  purchase.extend({ status: z.literal('sold'), cashHandedAt: instant.optional() }),
  purchase.extend({ status: z.literal('delivered'), deliveredAt: instant }),
  purchase.extend({
    status: z.literal('received'),
    deliveredAt: instant.nullable(),
    receipt: z.object({ loadId: z.string(), at: instant, shortfallKobo: wholeNumber }),
  }),
  purchase.extend({
    status: z.literal('voided'),
    deliveredAt: instant.nullable(),
    /** Format 1 did not keep the verdicts. */
    voiding: z.object({ at: instant, reason: z.string(), dues: verdicts.nullable().default(null) }),
  }),
]);

export const binSchema = identity.and(state);
