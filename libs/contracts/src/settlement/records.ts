import * as z from 'zod';
import { instant, storedPhrase, wholeNumber } from '../event-fields.ts';
import { entryKinds, ledgerAccounts } from './chart.ts';

/** The name is as it was when the entry was booked. */
const named = z.object({ id: z.string(), name: z.string() });

/** What an entry of trading or accounting is about, where it has such a thing. */
export const entryDetails = z
  .object({
    depot: named,
    /** With its English name. Margin by material rests on the entries of `revenue` and `costOfGoods` that have one. */
    product: named,
    /** On an entry that credits `revenue`, the weight sold. */
    weightGrams: wholeNumber,
    buyer: named,
    dispatch: z.object({ id: z.string(), invoiceNumber: wholeNumber }),
    /** A bank's or a buyer's. An entry's `reference` is only ever a payout's. */
    bankReference: z.string(),
    note: z.string(),
  })
  .partial();

/** One amount, debited to one account and credited to another. It is never changed or removed. */
export const ledgerEntry = z.object({
  /** Made from what the entry records, so that nothing can be booked twice. */
  id: z.string(),
  at: instant,
  /** When it happened, if that month was closed and so `at` is later. */
  happenedAt: instant.optional(),
  kind: z.enum(entryKinds),
  debit: z.enum(ledgerAccounts),
  credit: z.enum(ledgerAccounts),
  amountKobo: wholeNumber,
  binId: z.string().nullable(),
  payeeId: z.string().nullable(),
  reference: z.string().nullable(),
  ...entryDetails.shape,
});

export const saleStage = z.enum(['sold', 'received', 'voided']);

export const payoutStatus = z.enum(['sending', 'pending', 'paid', 'failed', 'reversed']);

export const earnings = z.object({
  /** An agent's profit and cash advances on goods that the operator has yet to receive. */
  awaitingReceiptKobo: z.int(),
  /** Due and not yet paid, held dues included. */
  owedKobo: z.int(),
  heldKobo: z.int(),
  paidKobo: z.int(),
});

export const batch = z.object({
  id: z.string(),
  createdAt: instant,
  payoutCount: wholeNumber,
  amountKobo: wholeNumber,
  openCount: wholeNumber,
  /** The operators who have seen its account numbers. */
  readerIds: z.array(z.string()).optional(),
});

export const reconciliation = z.object({
  id: z.string(),
  startedAt: instant,
  finishedAt: instant.nullable(),
  /** It checked what had changed since then, and what still differed. Null for a run that checked everything. */
  since: instant.nullable().default(null),
  salesChecked: wholeNumber,
  transfersChecked: wholeNumber,
  differenceCount: wholeNumber,
  /** The first 200. Each names its sale or its transfer. */
  differences: z.array(storedPhrase),
});
