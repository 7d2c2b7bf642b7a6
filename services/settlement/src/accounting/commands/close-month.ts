import type { Caller } from '@tunlo/contracts/caller';
import { refuse } from '@tunlo/contracts/settlement/accounting';
import { lagosMonth } from '@tunlo/units/time';
import { audit } from '../../books/events.ts';
import type { Context } from '../../context.ts';
import { foldFigures } from '../../jobs/jobs.ts';
import { BOOKS } from './records.ts';

/** An entry for that month which is under way holds the same lock, so it commits first or is dated afresh. */
export async function closeMonth(
  context: Context,
  { month }: { month: string },
  operator: Caller,
): Promise<void> {
  const { store, clock } = context;
  if (month >= lagosMonth(clock.now())) throw refuse('monthNotOver');
  await context.transact(async (transaction) => {
    const closedThrough = await store.closing.lock();
    if (closedThrough !== null && closedThrough >= month) return;
    await store.closing.closeThrough(month);
    audit(transaction, operator, 'books.closed', BOOKS, { month });
  });
  // A reader gives up on a long queue, and must not see the month's totals still filling.
  while (await foldFigures(context));
}
