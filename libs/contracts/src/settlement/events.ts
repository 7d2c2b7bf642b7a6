import * as z from 'zod';
import { dueKinds } from '../cart/sale.ts';
import { defineEvent } from '../event.ts';
import { instant, storedPhrase, versioned, wholeNumber } from '../event-fields.ts';
import { businessSchema } from './business.ts';

export const bankAccountSnapshot = z.object({
  ...versioned,
  userId: z.string(),
  bankName: z.string(),
  lastDigits: z.string(),
  preferred: z.boolean(),
  deleted: z.boolean(),
});
export type BankAccountSnapshot = z.infer<typeof bankAccountSnapshot>;

export const BankAccountChanged = defineEvent(
  'settlement',
  'BankAccountChanged',
  z.object({ account: bankAccountSnapshot }),
  { personOf: ({ account }) => account.userId },
);

export const dueStatuses = ['waiting', 'held', 'paying', 'paid', 'failed', 'cancelled'] as const;
export type DueStatus = (typeof dueStatuses)[number];

/** A due's id is `<bin id>:<kind>`. A part that was split off it, to be held, adds `:<fromKobo>`. */
export const dueSnapshot = z.object({
  ...versioned,
  binId: z.string(),
  kind: z.enum(dueKinds),
  amountKobo: wholeNumber,
  status: z.enum(dueStatuses),
  /** Why it waits, is held, failed or was cancelled, fit for its payee to read. */
  reason: storedPhrase.nullable(),
  paidAt: instant.nullable(),
  // Format 1 published none of the rest.
  /** What the operator took off it when paying in part, and their reason, which its payee reads. */
  withheldKobo: wholeNumber.optional(),
  withheldBecause: z.string().optional(),
  /** Null follows the payee's preferred account. */
  accountId: z.string().nullish(),
  /** The account to which its latest payout went. */
  sentToId: z.string().nullish(),
  /** How often its money has come back since its payee chose the account. */
  reversals: wholeNumber.optional(),
  /** When it will be considered again by itself. A failed due with none has no retry left. */
  reviewAt: instant.nullish(),
  /** Of the sum that was agreed, how much is in the parts before this one. */
  fromKobo: wholeNumber.optional(),
  /** The next part. */
  restId: z.string().nullish(),
  /** How much of `withheldKobo` went to meet a dispute's charge. */
  chargedKobo: wholeNumber.optional(),
  /** The dispute that awarded it. Its `kind` then says only whose it is: `sale` a seller's, and `profit` an agent's. */
  disputeId: z.string().optional(),
});
export type DueSnapshot = z.infer<typeof dueSnapshot>;

/** Some dues of one payee changed together. A due that waits or is held is in no payout yet. */
export const PayoutChanged = defineEvent(
  'settlement',
  'PayoutChanged',
  z.object({
    payeeId: z.string(),
    payoutId: z.string().nullable(),
    dues: z.array(dueSnapshot),
    /** Apart from `dues`, where a release that knows no disputes would take one for the sale's own. */
    awards: z.array(dueSnapshot).optional(),
  }),
);

export const awardStatuses = ['unapproved', 'refused', 'booked'] as const;

/** How much of a charge the agent has paid back, and how much is written off. */
export const discharged = z.object({ repaidKobo: wholeNumber, writtenOffKobo: wholeNumber });
export type Discharged = z.infer<typeof discharged>;

/**
 * What became of the money in one decision of a dispute. `chargeOwedKobo` falls at each change to the charge, and
 * `discharged` only ever rises, so any order will do.
 */
export const AwardChanged = defineEvent(
  'settlement',
  'AwardChanged',
  z.object({
    disputeId: z.string(),
    round: wholeNumber,
    status: z.enum(awardStatuses),
    chargeOwedKobo: wholeNumber,
    discharged: discharged.optional(),
  }),
);

export const BusinessChanged = defineEvent(
  'settlement',
  'BusinessChanged',
  z.object({ business: businessSchema }),
);
