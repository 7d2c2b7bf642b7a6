import type { DueSnapshot } from '@tunlo/contracts/settlement/events';
import type { Context } from '../context.ts';
import { paymentOf } from '../domain/purchase.ts';

async function timeTransfer({ transfers, purchases, tallies }: Context, due: DueSnapshot): Promise<void> {
  const paidAt = due.status === 'paid' ? due.paidAt : null;
  const before = (await transfers.get(due.binId))?.paidAt ?? null;
  const isNews = await transfers.put({ id: due.binId, version: due.version, paidAt });
  if (!isNews || paidAt === before) return;
  const purchase = await purchases.get(due.binId);
  if (!purchase || purchase.stage === 'voided') return;
  // A transfer that was reversed after it was paid did not pay the seller.
  if (before) await tallies.removePayment(purchase.agentId, purchase.id);
  if (paidAt) await tallies.addPayment(purchase.agentId, paymentOf(purchase, paidAt));
}

export async function onPayoutChanged(context: Context, dues: readonly DueSnapshot[]): Promise<void> {
  for (const due of dues) {
    if (due.kind === 'sale') await timeTransfer(context, due);
  }
}
