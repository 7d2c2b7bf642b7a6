import { refuseCommonly } from '@tunlo/contracts/refusal';
import { inBooks } from '../books/keep-books.ts';
import { recordOutcome } from '../books/record-outcome.ts';
import { type Context, PAYOUTS_JOB } from '../context.ts';
import type { Transfer } from '../domain/differences.ts';
import { isNews, type Payout, type PayoutOutcome } from '../domain/payout.ts';

async function hear(context: Context, heardOf: Payout, outcome: PayoutOutcome): Promise<void> {
  if (outcome.kind === 'paid') {
    // A webhook does not give the fee, so success is booked from the provider's own record.
    await context.store.payouts.checkNow(heardOf.id, context.clock.now());
    return context.wake(PAYOUTS_JOB);
  }
  await inBooks(context, async (books) => {
    const payout = await books.payouts.get(heardOf.id);
    if (payout) await recordOutcome(books, payout, outcome);
  });
}

/** Takes in news that was not asked for payout by payout, and answers with the transfers that are no payout's. */
export async function hearOfTransfers(context: Context, transfers: readonly Transfer[]): Promise<Transfer[]> {
  const payouts = await context.store.payouts.byIds(transfers.map(({ reference }) => reference));
  const byReference = new Map(payouts.map((payout) => [payout.id, payout]));
  for (const { reference, outcome } of transfers) {
    const payout = byReference.get(reference);
    if (payout && outcome && isNews(payout, outcome)) await hear(context, payout, outcome);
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
