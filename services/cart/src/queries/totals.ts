import type { BinStatus } from '@tunlo/contracts/cart/statuses';
import type { Totals } from '@tunlo/contracts/cart/views';
import { everyItem, MAX_PAGE_SIZE } from '@tunlo/contracts/page';
import type { Cart } from '../cart.ts';
import { isSold, type SoldBin } from '../domain/bin.ts';
import { correctTotals, type Side } from '../domain/totals.ts';
import type { BinFilter } from '../store/bin-lists.ts';
import { paymentsOf } from './present.ts';

export async function everySale({ lists }: Cart, filter: BinFilter): Promise<SoldBin[]> {
  const sales: SoldBin[] = [];
  for await (const bin of everyItem((cursor) => lists.page(filter, { cursor, limit: MAX_PAGE_SIZE })))
    if (isSold(bin)) sales.push(bin);
  return sales;
}

/** Nearly every sale is paid as agreed, and is added up from an index. Only the others are read. */
export async function totalsFor(cart: Cart, side: Side, userId: string, filter: BinFilter): Promise<Totals> {
  const unvoided = {
    ...filter,
    statuses: filter.statuses.filter((status: BinStatus) => status !== 'voided'),
  };
  const mayKeepProfit = side === 'agent' && filter.statuses.includes('voided');
  const [agreed, binIds, voided] = await Promise.all([
    cart.lists.totals(unvoided),
    cart.deductions.binIdsOf(userId),
    mayKeepProfit ? everySale(cart, { ...filter, statuses: ['voided'] }) : [],
  ]);
  const others = [...voided, ...(binIds.length > 0 ? await everySale(cart, { ...unvoided, binIds }) : [])];
  return correctTotals(agreed, others, side, await paymentsOf(cart, others));
}
