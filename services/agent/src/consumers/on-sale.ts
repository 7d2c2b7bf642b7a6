import type { Sale } from '@tunlo/contracts/cart/sale';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import { isLater, type Purchase, paymentOf, purchaseOf, type Stage, weighingOf } from '../domain/purchase.ts';
import type { TallyChange } from '../domain/track-record.ts';
import type { Transfer } from '../store/store.ts';

export type SaleStep = { sale: Sale; stage: Stage };

function booked(sale: Sale, purchase: Purchase, transfer: Transfer | undefined): TallyChange[] {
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
export async function onSales(
  { purchases, transfers, tallies, erasedAmong }: Context,
  transaction: Transaction,
  steps: readonly SaleStep[],
): Promise<void> {
  const binIds = steps.map(({ sale }) => sale.binId);
  const stored = await purchases.byId(binIds);
  const transferOf = await transfers.byId(binIds.filter((binId) => !stored.has(binId)));
  const changed = new Map<string, Purchase>();
  const changes: TallyChange[] = [];
  for (const { sale, stage } of steps) {
    const known = changed.get(sale.binId) ?? stored.get(sale.binId);
    if (known && !isLater(stage, known.stage)) continue;
    const purchase = known ? { ...known, stage } : purchaseOf(sale, stage);
    changed.set(sale.binId, purchase);
    changes.push(...(known ? advanced(purchase) : booked(sale, purchase, transferOf.get(sale.binId))));
    transaction.invalidate('agent', [sale.agentId]);
  }
  if (changed.size === 0) return;
  // A sale can be heard of after the erasure of someone in it.
  const bought = [...changed.values()];
  const erased = await erasedAmong(
    bought.flatMap(({ agentId, sellerId }) => (sellerId ? [agentId, sellerId] : agentId)),
  );
  await purchases.save(
    bought.map((each) => (each.sellerId && erased.has(each.sellerId) ? { ...each, sellerId: null } : each)),
  );
  await tallies.change(changes.filter(({ agentId }) => !erased.has(agentId)));
}
