import type { Quantity, StockItem } from '@tunlo/contracts/settlement/stock';
import { refuse } from '@tunlo/contracts/stock-refusals';
import { sumOf } from '@tunlo/units/money';
import type { Context } from '../../context.ts';
import { atAverage, type Holding, holdingId, letOutKobo } from '../domain/stock.ts';

/** An item with what it cost, and the holding that it would leave. */
export type CostedItem<Item = StockItem> = Item & Quantity & Pick<Holding, 'names'> & { holding: Holding };

export function countsForKobo(items: readonly CostedItem[]): number {
  return sumOf(items, ({ holding, weightGrams }) => letOutKobo(holding, weightGrams));
}

export function refuseRepeats(items: readonly StockItem[]): void {
  if (new Set(items.map(({ productId }) => productId)).size < items.length)
    throw refuse('namedTwice').at('items');
}

/** What these goods would take out of a depot, at the moving average. It refuses more than there is, and changes nothing. */
export async function costOf<Item extends StockItem>(
  { store }: Context,
  depotId: string,
  items: readonly Item[],
): Promise<CostedItem<Item>[]> {
  refuseRepeats(items);
  const { name: depot } = await store.depots.named(depotId);
  const holdings = await store.stock.holdings.of(depotId);
  return items.map((item, index) => {
    const field = `items.${index}.weightGrams`;
    const holding = holdings.find(({ id }) => id === holdingId(depotId, item.productId));
    if (!holding) throw refuse('neverHeld', { depot }).at(field);
    const { names, weightGrams } = holding;
    if (item.weightGrams > weightGrams)
      throw refuse('notEnough', { depot, material: names.en, weightGrams }).at(field);
    return { ...item, ...atAverage(holding, item.weightGrams), names, holding };
  });
}
