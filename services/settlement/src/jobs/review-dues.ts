import { eachInBooks } from '../books/keep-books.ts';
import type { Context } from '../context.ts';
import { isIdle, queued } from '../domain/due.ts';

const DUES_AT_ONCE = 50;

/** Considers the dues whose time has come, failed ones among them, and says whether more are waiting. */
export async function reviewDues(context: Context): Promise<boolean> {
  const found = await context.store.dues.toReview(context.clock.now(), DUES_AT_ONCE);
  const allTaken = await eachInBooks(context, found, async (books, { id }) => {
    const due = await books.due(id);
    if (!due?.reviewAt || due.reviewAt > books.now || !isIdle(due)) return;
    if (due.status === 'failed') await books.apply({ dues: [queued(due, books.now)], entries: [] });
    books.payeesToConsider.add(due.payeeId);
  });
  return allTaken && found.length === DUES_AT_ONCE;
}
