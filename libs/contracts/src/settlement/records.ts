import * as z from 'zod';
import { instant, storedPhrase, wholeNumber } from '../event-fields.ts';
import { ledgerAccounts } from './reports.ts';

/** One amount, debited to one account and credited to another. It is never changed or removed. */
export const ledgerEntry = z.object({
  /** Made from what the entry records, so that nothing can be booked twice. */
  id: z.string(),
  at: instant,
  kind: z.enum([
    'sale',
    'receipt',
    'shortfall',
    'void',
    'profit',
    'cashAdvance',
    'withholding',
    'cancellation',
    'payout',
    'fee',
    'reversal',
    'strayTransfer',
  ]),
  debit: z.enum(ledgerAccounts),
  credit: z.enum(ledgerAccounts),
  amountKobo: wholeNumber,
  binId: z.string().nullable(),
  payeeId: z.string().nullable(),
  reference: z.string().nullable(),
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
