import type { Sale } from '@tunlo/contracts/cart/sale';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import { isLater, type Purchase, paymentOf, purchaseOf, type Stage, weighingOf } from '../domain/purchase.ts';

async function book({ purchases, tallies, transfers }: Context, sale: Sale, stage: Stage): Promise<void> {
  const purchase = purchaseOf(sale, stage);
  await purchases.add(purchase);
  if (stage === 'voided') return;
  await tallies.addSale(sale.agentId, weighingOf(sale));
  const paidAt = (await transfers.get(sale.binId))?.paidAt;
  if (paidAt) await tallies.addPayment(sale.agentId, paymentOf(purchase, paidAt));
}

/** A voided sale may have been invented, so neither it nor its stars speak for the agent. */
async function advance({ purchases, tallies }: Context, purchase: Purchase, stage: Stage): Promise<void> {
  await purchases.change(purchase.id, { stage });
  if (stage !== 'voided') return;
  await tallies.removeSale(purchase.agentId, purchase.id);
  await tallies.changeRating(purchase.agentId, purchase.stars, null);
}

/** Whichever event of a sale comes first books it. */
export async function onSale(
  context: Context,
  transaction: Transaction,
  sale: Sale,
  stage: Stage,
): Promise<void> {
  const known = await context.purchases.get(sale.binId);
  if (known && !isLater(stage, known.stage)) return;
  await (known ? advance(context, known, stage) : book(context, sale, stage));
  transaction.nudge('agent', [sale.agentId]);
}
