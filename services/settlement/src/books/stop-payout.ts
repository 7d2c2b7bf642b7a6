import type { Due } from '../domain/due.ts';
import { isStopped, type Payout, withdraw } from '../domain/payout.ts';
import type { Books } from './books.ts';
import { alert } from './events.ts';

export async function withdrawPayout(books: Books, payout: Payout): Promise<Payout> {
  const withdrawn = withdraw(payout, await books.dues.byIds(payout.dueIds), books.now);
  books.payouts.put(withdrawn.payout);
  await books.apply(withdrawn);
  if (payout.batchId) await books.context.store.batches.countOutcome(payout.batchId);
  return withdrawn.payout;
}

/** After a void or a correction. Once anyone has seen the batch's account numbers, only they can say whether the money left. */
export async function stopPayoutOf(books: Books, due: Due): Promise<void> {
  const payout = due.reference ? await books.payouts.get(due.reference) : null;
  if (!payout?.batchId || !isStopped(payout, [due])) return;
  const batch = await books.context.store.batches.get(payout.batchId);
  if (batch?.readerIds?.length) {
    const about = { reference: payout.id, amountKobo: payout.amountKobo, saleNumber: due.saleNumber };
    alert(books.transaction, payout.inFile ? 'stoppedInFile' : 'stopped', payout.id, about);
  } else await withdrawPayout(books, payout);
  books.transaction.invalidate('operator', 'staff');
}
