import type { Caller } from '@tunlo/contracts/caller';
import type { DispatchView } from '@tunlo/contracts/settlement/selling';
import { refuseSelling } from '@tunlo/contracts/settlement/selling-api';
import { InvoiceMailRequested, invoiceLetter } from '@tunlo/contracts/settlement/selling-events';
import { inBooks } from '../../books/keep-books.ts';
import type { Context } from '../../context.ts';
import { sumsOf } from '../domain/invoice.ts';
import { withRecord } from '../domain/settling.ts';
import { requireBuyer, requireDispatch, viewOf } from '../queries/invoices.ts';
import { recordIdOf } from './act-or-ask.ts';
import { saveInvoice } from './save-invoice.ts';

export function mailInvoice(
  context: Context,
  { dispatchId, commandId }: { dispatchId: string; commandId: string },
  caller: Caller,
): Promise<DispatchView> {
  const [id, staffId] = [recordIdOf(caller, commandId), caller.userId];
  return inBooks(context, async (books) => {
    const before = await requireDispatch(context, dispatchId);
    if (before.mailings.some((mailing) => mailing.id === id)) return viewOf(context, before);
    const { email: to, name } = await requireBuyer(context, before.buyer.id);
    if (to === '') throw refuseSelling('noEmail', { name });
    // The schema drops all that is not for the buyer, such as the cost.
    const letter = invoiceLetter.parse({
      to,
      invoice: before,
      creditNotes: before.creditNotes,
      sums: sumsOf(before),
    });
    books.transaction.emit(InvoiceMailRequested, letter);
    const dispatch = { ...before, mailings: withRecord(before.mailings, { id, at: books.now, staffId, to }) };
    return saveInvoice(
      books,
      before,
      { dispatch, entries: [] },
      { staffId, action: 'invoiceMailed', details: { to } },
    );
  });
}
