import { isOutage } from '@tunlo/service-kit/store/errors';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import { stockArrivals } from '../trading/commands/arrivals.ts';
import { Books } from './books.ts';
import { payOut } from './pay-out.ts';

const openBooks = new WeakMap<Transaction, Books>();

/** Events handled in one transaction share its books. Whatever they make ready is paid just before it commits. */
export function booksOf(context: Context, transaction: Transaction): Books {
  const open = openBooks.get(transaction);
  if (open) return open;
  const books = new Books(context, transaction);
  openBooks.set(transaction, books);
  transaction.beforeCommit(async () => {
    await stockArrivals(books);
    // Until the check, dues stay up for review, which begins when it ends.
    if (context.payouts.state !== 'unchecked') await payOut(books, books.payeesToConsider, null);
    await books.close();
  });
  return books;
}

export function inBooks<T>(context: Context, work: (books: Books) => Promise<T>): Promise<T> {
  return context.transact((transaction) => work(booksOf(context, transaction)));
}

/** One transaction for all; if that fails, one each, so that a bad record holds up no other. False if it did fail. */
export async function allInBooks<Item>(
  context: Context,
  items: readonly Item[],
  work: (books: Books, items: readonly Item[]) => Promise<void>,
): Promise<boolean> {
  if (items.length === 0) return true;
  try {
    await inBooks(context, (books) => work(books, items));
    return true;
  } catch (err) {
    if (isOutage(err)) throw err;
    context.log.error({ err, count: items.length }, 'The books could not take some records');
  }
  if (items.length > 1) for (const item of items) await allInBooks(context, [item], work);
  return false;
}
