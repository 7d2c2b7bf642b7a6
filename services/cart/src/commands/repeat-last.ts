import { soldStatuses } from '@tunlo/contracts/cart/statuses';
import type { MyBin } from '@tunlo/contracts/cart/views';
import type { Cart, Input } from '../cart.ts';
import { type Bin, isSold } from '../domain/bin.ts';
import type { BinContext, Person } from '../domain/context.ts';
import type { Decision } from '../domain/decision.ts';
import { repeat } from '../domain/editing.ts';
import { presentMine, withContext } from '../queries/present.ts';
import { changeBin } from './change-bin.ts';

export async function repeatLast(
  cart: Cart,
  seller: Person,
  input: Input<'repeatLast'>,
): Promise<{ bin: MyBin; wasCollected: boolean }> {
  const { items } = await cart.lists.page({ sellerId: seller.userId, statuses: soldStatuses }, { limit: 1 });
  const last = items.find(isSold);
  const goods = last?.sale.lines ?? [];
  const products = await cart.products.byId(goods.map(({ productId }): string => productId));
  const decide = (bin: Bin, context: BinContext): Decision => repeat(bin, goods, { ...context, products });
  const { bin } = await changeBin(cart, seller, input, decide);
  const collection = last?.submission.collection;
  return {
    bin: await presentMine(cart, await withContext(cart, seller, bin)),
    wasCollected: collection !== undefined && collection.status !== 'cancelled',
  };
}
