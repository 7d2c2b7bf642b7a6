import type { Caller } from '@tunlo/contracts/caller';
import { audit } from '../books/events.ts';
import { inBooks } from '../books/keep-books.ts';
import { refuseOwnMoney } from '../books/own-money.ts';
import type { Context } from '../context.ts';
import { walkInAccountOf } from '../queries/walk-in-accounts.ts';

/** Takes a sale's account off the operators' list, until another phone sells into it. */
export function checkSharedAccount(
  context: Context,
  { binId, reason }: { binId: string; reason: string },
  operator: Caller,
): Promise<void> {
  return inBooks(context, async (books) => {
    const sale = await books.sales.get(binId);
    const account = sale && (await walkInAccountOf(context, sale));
    if (!account) return;
    await refuseOwnMoney(books, operator, await books.duesOfSales([binId]));
    if (!(await context.store.accounts.clearShared(account))) return;
    const details = { saleNumber: sale.number, reason };
    audit(books.transaction, operator, 'sharedAccountChecked', { kind: 'bin', id: binId }, details);
  });
}
