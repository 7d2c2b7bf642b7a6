import type { DueSnapshot } from '@tunlo/contracts/settlement/events';
import type { Context } from '../context.ts';
import { paymentOf } from '../domain/purchase.ts';

async function timeTransfer({ transfers, purchases, tallies }: Context, due: DueSnapshot): Promise<void> {
  const { binId, version } = due;
  const paidAt = due.status === 'paid' ? due.paidAt : null;
  const { before, isLater } = await transfers.put({ id: binId, version, paidAt });
  if (!isLater || paidAt === (before?.paidAt ?? null)) return;
  const purchase = await purchases.get(binId);
  if (!purchase || purchase.stage === 'voided') return;
  const { agentId } = purchase;
  // A transfer that was reversed after it was paid did not pay the seller.
  if (before?.paidAt) await tallies.change([{ agentId, kind: 'unpaid', binId }]);
  if (paidAt) await tallies.change([{ agentId, kind: 'paid', payment: paymentOf(purchase, paidAt) }]);
}

export async function onDuesChanged(context: Context, dues: readonly DueSnapshot[]): Promise<void> {
  // Of a due that a hold has split, the first part is the one that went without delay.
  for (const due of dues) if (due.kind === 'sale' && !due.fromKobo) await timeTransfer(context, due);
}
