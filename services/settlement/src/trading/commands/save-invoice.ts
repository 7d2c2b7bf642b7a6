import { formatInvoiceNumber } from '@tunlo/contracts/settlement/invoice-number';
import type { Dispatch, DispatchView } from '@tunlo/contracts/settlement/selling';
import type { PhraseParams } from '@tunlo/units/phrase';
import type { Books } from '../../books/books.ts';
import { audit } from '../../books/events.ts';
import { rebalanced } from '../domain/debt.ts';
import type { Settled } from '../domain/settling.ts';
import { requireBuyer, viewOf } from '../queries/invoices.ts';

type AuditLine = { staffId: string; action: string; details: PhraseParams };

/** Every change to an invoice passes through here, so the ledger, the debts and the audit log cannot miss one. */
export async function saveInvoice(
  books: Books,
  before: Dispatch | null,
  { dispatch: after, entries }: Settled,
  { staffId, action, details }: AuditLine,
): Promise<DispatchView> {
  const { context, transaction } = books;
  const { invoiceBook, dispatches, buyers } = context.store;
  await invoiceBook.setBalance(rebalanced((await invoiceBook.read()).balance, before, after));
  await dispatches.saveChanges([{ before, after }]);
  const buyer = await requireBuyer(context, after.buyer.id);
  const balance = rebalanced(buyer.balance, before, after);
  await buyers.saveChanges([{ before: buyer, after: { ...buyer, balance } }]);
  await books.apply({ entries });

  const names = { invoice: formatInvoiceNumber(after.invoiceNumber), buyer: after.buyer.name };
  audit(transaction, { userId: staffId }, action, { kind: 'system', id: after.id }, { ...names, ...details });
  return viewOf(context, after);
}
