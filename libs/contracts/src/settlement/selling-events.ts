import * as z from 'zod';
import { defineEvent } from '../event.ts';
import { creditNote, invoice, settledSums } from './selling.ts';

/** An invoice as it stands, with nothing of its cost. */
export const invoiceLetter = z.object({
  to: z.string(),
  invoice,
  creditNotes: z.array(
    creditNote.pick({ number: true, at: true, netKobo: true, vatKobo: true, reason: true }),
  ),
  sums: settledSums,
});
export type InvoiceLetter = z.infer<typeof invoiceLetter>;

export const InvoiceMailRequested = defineEvent('settlement', 'InvoiceMailRequested', invoiceLetter);
