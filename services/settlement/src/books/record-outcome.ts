import { conclude, isLive, isNews, type Payout, type PayoutOutcome } from '../domain/payout.ts';
import type { Books } from './books.ts';
import { alert } from './events.ts';

/** Its payee was erased and their account has since been deleted, so nobody is left to ask for the money. */
async function hasNowhereToGo({ context }: Books, { status, accountId }: Payout): Promise<boolean> {
  return status === 'reversed' && accountId !== null && !(await context.store.accounts.get(accountId));
}

/** Takes in what became of a payout, unless it is old news, and answers with the payout as it then stands. */
export async function recordOutcome(books: Books, payout: Payout, outcome: PayoutOutcome): Promise<Payout> {
  if (!isNews(payout, outcome)) return payout;
  const { store } = books.context;
  const dues = await books.dues.byIds(payout.dueIds);
  const concluded = conclude(payout, dues, outcome, books.now);
  books.payouts.put(concluded.payout);
  await books.apply(concluded);
  if (payout.batchId && isLive(payout)) await store.batches.countOutcome(payout.batchId);
  if (
    payout.provider !== 'manual' &&
    concluded.dues.some((due) => due.status === 'failed' && !due.reviewAt)
  ) {
    alert(books.transaction, 'failed', payout.id, { reference: payout.id, amountKobo: payout.amountKobo });
  }
  if (payout.status === 'paid' && (await hasNowhereToGo(books, concluded.payout)))
    alert(books.transaction, 'returnedToErased', payout.id, {
      reference: payout.id,
      amountKobo: payout.amountKobo,
    });
  return concluded.payout;
}
