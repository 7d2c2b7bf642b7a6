import { isOutage } from '@tunlo/service-kit/store/errors';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import { Books } from './books.ts';
import { payOut } from './pay-out.ts';

type Work<T> = (books: Books) => Promise<T>;

/** Does some work on the books, then pays whatever that made ready, in a transaction that is already open. */
export async function keepBooks<T>(context: Context, transaction: Transaction, work: Work<T>): Promise<T> {
  const books = new Books(context, transaction);
  const result = await work(books);
  // Until the check, dues stay up for review, which begins when it ends.
  if (context.payouts.state !== 'unchecked') {
    for (const payeeId of books.payeesToConsider) await payOut(books, payeeId, null);
  }
  await books.close();
  return result;
}

export function inBooks<T>(context: Context, work: Work<T>): Promise<T> {
  return context.transact((transaction) => keepBooks(context, transaction, work));
}

/** One transaction for all; if that fails, one each, so that a bad record holds up no other. Says whether all went in. */
export async function eachInBooks<Item>(
  context: Context,
  items: readonly Item[],
  work: (books: Books, item: Item) => Promise<void>,
): Promise<boolean> {
  if (items.length === 0) return true;
  try {
    await inBooks(context, async (books) => {
      for (const item of items) await work(books, item);
    });
    return true;
  } catch (err) {
    if (isOutage(err)) throw err;
    context.log.error({ err, count: items.length }, 'The books could not take some records');
  }
  if (items.length > 1) for (const item of items) await eachInBooks(context, [item], work);
  return false;
}
