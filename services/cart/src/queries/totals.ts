import type { BinStatus } from '@tunlo/contracts/cart/statuses';
import type { Totals } from '@tunlo/contracts/cart/views';
import { spanOf } from '@tunlo/contracts/days';
import { everyItem, MAX_PAGE_SIZE } from '@tunlo/contracts/page';
import { lagosDay } from '@tunlo/units/time';
import type { Cart } from '../cart.ts';
import { type Bin, dateOf, isSold, type SoldBin } from '../domain/bin.ts';
import { correctTotals, NO_TOTALS, type Side } from '../domain/totals.ts';
import type { BinFilter } from '../store/bin-lists.ts';
import { paymentsOf } from './present.ts';

export async function everySale({ lists }: Cart, filter: BinFilter): Promise<SoldBin[]> {
  const sales: SoldBin[] = [];
  for await (const bin of everyItem((cursor) => lists.page(filter, { cursor, limit: MAX_PAGE_SIZE })))
    if (isSold(bin)) sales.push(bin);
  return sales;
}

const dayOf = (bin: Bin): string => lagosDay(dateOf(bin));

export function unvoided(filter: BinFilter): BinFilter {
  return { ...filter, statuses: filter.statuses.filter((status: BinStatus) => status !== 'voided') };
}

/** The sales whose money may not have gone as agreed. */
async function exceptionsTo(cart: Cart, side: Side, userId: string, filter: BinFilter): Promise<SoldBin[]> {
  const mayKeepProfit = side === 'agent' && filter.statuses.includes('voided');
  const [cutIds, awardedIds, voided] = await Promise.all([
    cart.deductions.binIdsOf(userId),
    side === 'seller' ? cart.disputes.binIdsAwarding(userId) : [],
    mayKeepProfit ? everySale(cart, { ...filter, statuses: ['voided'] }) : [],
  ]);
  const binIds = [...cutIds, ...awardedIds];
  const others = { ...(mayKeepProfit ? unvoided(filter) : filter), binIds };
  return [...voided, ...(binIds.length > 0 ? await everySale(cart, others) : [])];
}

/** Nearly every sale is paid as agreed, and is added up from an index. Only the others are read. */
export async function totalsFor(cart: Cart, side: Side, userId: string, filter: BinFilter): Promise<Totals> {
  const [agreed, others] = await Promise.all([
    cart.lists.totals(unvoided(filter)),
    exceptionsTo(cart, side, userId, filter),
  ]);
  return correctTotals(agreed, others, side, await paymentsOf(cart, others));
}

/** The same for each day that a page touches, with that day's sales on other pages. */
export async function dailyTotalsFor(
  cart: Cart,
  side: Side,
  userId: string,
  filter: BinFilter,
  newestFirst: readonly Bin[],
): Promise<Record<string, Totals>> {
  const days = [...new Set(newestFirst.map(dayOf))];
  if (days.length === 0) return {};
  const onThoseDays = { ...filter, ...spanOf({ from: days.at(-1), to: days[0] }) };
  const [agreed, others] = await Promise.all([
    cart.lists.dailyTotals(unvoided(onThoseDays)),
    exceptionsTo(cart, side, userId, onThoseDays),
  ]);
  const payments = await paymentsOf(cart, others);
  return Object.fromEntries(
    days.map((day: string): [string, Totals] => {
      const thatDay = others.filter((bin: SoldBin): boolean => dayOf(bin) === day);
      return [day, correctTotals(agreed.get(day) ?? NO_TOTALS, thatDay, side, payments)];
    }),
  );
}
