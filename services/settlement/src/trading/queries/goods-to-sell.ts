import { workplacesOf } from '@tunlo/contracts/agent/depots';
import type { Caller } from '@tunlo/contracts/caller';
import type { GoodsToSell } from '@tunlo/contracts/settlement/selling';
import type { Context } from '../../context.ts';
import { costPerKg } from '../domain/price-doubts.ts';

/** Of the depots at which the caller works, those with stock. */
export async function goodsToSell({ store }: Context, caller: Caller): Promise<GoodsToSell[]> {
  const ofDepot = async (depotId: string): Promise<GoodsToSell> => ({
    depot: await store.depots.named(depotId),
    goods: (await store.stock.holdings.of(depotId))
      .filter(({ weightGrams }) => weightGrams > 0)
      .map(({ productId, names, weightGrams, valueKobo }) => ({
        productId,
        name: names.en,
        weightGrams,
        koboPerKg: costPerKg(valueKobo, weightGrams),
      }))
      .sort((a, b) => a.name.localeCompare(b.name)),
  });
  const depots = await Promise.all(workplacesOf(caller, await store.depots.all()).map(ofDepot));
  return depots.filter(({ goods }) => goods.length > 0);
}
