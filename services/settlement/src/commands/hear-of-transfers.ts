import { refuseCommonly } from '@tunlo/contracts/refusal';
import { inBooks } from '../books/keep-books.ts';
import { recordOutcome } from '../books/record-outcome.ts';
import { type Context, PAYOUTS_JOB } from '../context.ts';
import type { Transfer } from '../domain/differences.ts';
import { isNews, type Payout, type PayoutOutcome } from '../domain/payout.ts';

/** A payout that is still `sending` is looked up by its sender anyway. */
function matters(payout: Payout, outcome: PayoutOutcome): boolean {
  return outcome.kind === 'paid'
    ? payout.status === 'pending' && !payout.mismatched
    : isNews(payout, outcome);
}

function hear(context: Context, reference: string, outcome: PayoutOutcome): Promise<void> {
  return inBooks(context, async (books) => {
    const payout = await books.payouts.get(reference);
    if (!payout || !matters(payout, outcome)) return;
    if (outcome.kind === 'unpaid') {
      await recordOutcome(books, payout, outcome);
      return;
    }
    // A webhook does not give the fee, so success is booked from the provider's own record.
    books.payouts.put({ ...payout, checkAt: books.now });
    books.transaction.afterCommit(() => context.wake(PAYOUTS_JOB));
  });
}

/** Takes in news that was not asked for payout by payout, and answers with the transfers that are no payout's. */
export async function hearOfTransfers(context: Context, transfers: readonly Transfer[]): Promise<Transfer[]> {
  const payouts = await context.store.payouts.byIds(transfers.map(({ reference }) => reference));
  const byReference = new Map(payouts.map((payout) => [payout.id, payout]));
  for (const { reference, outcome } of transfers) {
    const payout = byReference.get(reference);
    if (payout && outcome && matters(payout, outcome)) await hear(context, reference, outcome);
  }
  return transfers.filter(({ reference }) => !byReference.has(reference));
}

export async function takeWebhook(
  context: Context,
  webhook: { body: string; signature: string },
): Promise<void> {
  const { gateway } = context.provider;
  if (!gateway) throw refuseCommonly('notFound');
  const transfer = gateway.readWebhook(webhook.body, webhook.signature);
  if (transfer) await hearOfTransfers(context, [transfer]);
}
