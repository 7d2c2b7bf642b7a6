import type { Quantity } from '@tunlo/contracts/settlement/stock';
import type { Books } from '../../books/books.ts';
import { type Cause, movementId } from '../domain/movement.ts';
import { type Goods, type Holding, shifted } from '../domain/stock.ts';

export function addMovement(
  books: Books,
  { depotId, productId, names }: Holding,
  { weightGrams, valueKobo }: Quantity,
  cause: Cause,
): Promise<void> {
  const movement = { ...cause, depotId, productId, names, weightGrams, valueKobo };
  return books.context.store.stock.movements.add([{ id: movementId(cause, productId), ...movement }]);
}

/**
 * The one way to change a holding, so that none changes without a movement. Rival transactions collide on its row, and
 * take turns. The caller sees to the lots and the ledger.
 */
export async function shiftStock(
  books: Books,
  holding: Holding,
  change: Quantity & Partial<Goods>,
  cause: Cause,
): Promise<void> {
  const after = shifted(holding, change);
  if (after.weightGrams < 0 || after.valueKobo < 0)
    throw new Error(`Stock ${holding.id} would go below zero`);
  await books.context.store.stock.holdings.save({ ...holding, ...after });
  await addMovement(books, holding, change, cause);
}
