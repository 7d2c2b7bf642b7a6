import type { Sale } from '@tunlo/contracts/cart/sale';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import { isLater, type Purchase, paymentOf, purchaseOf, type Stage, weighingOf } from '../domain/purchase.ts';
import type { TallyChange } from '../domain/track-record.ts';
import type { Transfer } from '../store/store.ts';

function booked(sale: Sale, purchase: Purchase, transfer: Transfer | null): TallyChange[] {
  if (purchase.stage === 'voided') return [];
  const { agentId } = sale;
  const sold: TallyChange = { agentId, kind: 'sold', weighing: weighingOf(sale) };
  return transfer?.paidAt
    ? [sold, { agentId, kind: 'paid', payment: paymentOf(purchase, transfer.paidAt) }]
    : [sold];
}

/** A voided sale may have been invented, so neither it nor its stars speak for the agent. */
function advanced({ id: binId, agentId, stage, stars }: Purchase): TallyChange[] {
  if (stage !== 'voided') return [];
  return [
    { agentId, kind: 'voided', binId },
    { agentId, kind: 'rated', from: stars, to: null },
  ];
}

/** Whichever event of a sale comes first books it. */
export async function onSale(
  { purchases, transfers, tallies, isErased }: Context,
  transaction: Transaction,
  sale: Sale,
  stage: Stage,
): Promise<void> {
  const before = await purchases.get(sale.binId);
  if (before && !isLater(stage, before.stage)) return;
  const after = before ? { ...before, stage } : purchaseOf(sale, stage);
  // A sale can be heard of after the erasure of someone in it.
  if (!before && after.sellerId && (await isErased(after.sellerId))) after.sellerId = null;
  await purchases.saveChanges([{ before, after }]);
  const changes = before ? advanced(after) : booked(sale, after, await transfers.get(sale.binId));
  if (changes.length > 0 && !(await isErased(sale.agentId))) await tallies.change(changes);
  transaction.invalidate('agent', [sale.agentId]);
}
