import type { Books } from '../books/books.ts';
import { allInBooks } from '../books/keep-books.ts';
import type { Context } from '../context.ts';
import { type Due, isIdle, queued } from '../domain/due.ts';

const DUES_AT_ONCE = 50;

async function review(books: Books, found: readonly Due[]): Promise<void> {
  for (const due of await books.dues.byIds(found.map(({ id }) => id))) {
    if (!due.reviewAt || due.reviewAt > books.now || !isIdle(due)) continue;
    if (due.status === 'failed') await books.apply({ dues: [queued(due, books.now)], entries: [] });
    books.payeesToConsider.add(due.payeeId);
  }
}

/**
 * Considers the dues whose time has come, failed ones among them, and says whether more are waiting. In a pause it
 * takes only those that have yet to be told why they wait, such as any that came while the transfers were being checked.
 */
export async function reviewDues(context: Context): Promise<boolean> {
  const { store, clock, payouts } = context;
  const find = payouts.state === 'paused' ? store.dues.unconsidered : store.dues.toReview;
  const found = await find(clock.now(), DUES_AT_ONCE);
  return (await allInBooks(context, found, review)) && found.length === DUES_AT_ONCE;
}
