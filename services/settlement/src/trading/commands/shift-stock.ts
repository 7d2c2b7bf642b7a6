import type { Quantity } from '@tunlo/contracts/settlement/stock';
import type { Books } from '../../books/books.ts';
import { type Cause, movementId } from '../domain/movement.ts';
import { type Holding, totalOf } from '../domain/stock.ts';

/**
 * The one way to change a holding, so that none changes without a movement. Rival transactions collide on its row, and
 * take turns. The caller sees to the lots and the ledger.
 */
export async function shiftStock(
  books: Books,
  holding: Holding,
  change: Quantity,
  cause: Cause,
): Promise<void> {
  const { holdings, movements } = books.context.store.stock;
  const { depotId, productId, names } = holding;
  const { weightGrams, valueKobo } = change;
  const after = totalOf([holding, change]);
  if (after.weightGrams < 0 || after.valueKobo < 0)
    throw new Error(`Stock ${holding.id} would go below zero`);
  await holdings.save({ ...holding, ...after });
  const id = movementId(cause, productId);
  await movements.add({ id, ...cause, depotId, productId, names, weightGrams, valueKobo });
}
