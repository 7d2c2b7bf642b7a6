import type { MovementKind, StockChange } from '@tunlo/contracts/settlement/stock';
import type { Context } from '../../context.ts';

/** A count or a move as its movements have it, or null if it has not been booked. */
export async function stockChange(
  { store }: Context,
  id: string,
  kind: MovementKind,
): Promise<StockChange | null> {
  const movements = (await store.stock.movements.ofSources([id])).filter(
    (movement) => movement.kind === kind,
  );
  const [first] = movements;
  if (!first) return null;
  const lines = movements.map(({ productId, names, weightGrams, valueKobo }) => ({
    productId,
    names,
    weightGrams,
    valueKobo,
  }));
  return { id, at: first.at, depotId: first.depotId, lines };
}
