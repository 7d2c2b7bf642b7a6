import { awardsTo, type Earnings, type Standing } from '@tunlo/contracts/cart/money';
import { dueId } from '@tunlo/contracts/cart/sale';
import { soldStatuses } from '@tunlo/contracts/cart/statuses';
import { sumOf } from '@tunlo/units/money';
import type { Cart } from '../cart.ts';
import type { SoldBin } from '../domain/bin.ts';
import type { Person } from '../domain/context.ts';
import { moneyOf, statusOfAll } from '../domain/money.ts';
import type { BinFilter } from '../store/bin-lists.ts';
import { paymentsOf } from './present.ts';
import { everySale, totalsFor } from './totals.ts';

/** Nearly every sale is paid, in cash or by one transfer. Only the others are read, and those with an award. */
async function unsettledSales(cart: Cart, filter: BinFilter & { sellerId: string }): Promise<SoldBin[]> {
  const dueOf = (binId: string): string => dueId(binId, 'sale');
  const [transfers, awarded] = await Promise.all([
    cart.lists.idsPaidByTransfer(filter),
    cart.disputes.binIdsAwarding(filter.sellerId),
  ]);
  const paid = new Set(await cart.dues.paidWhole(transfers.map(dueOf)));
  const binIds = [...transfers.filter((binId: string): boolean => !paid.has(dueOf(binId))), ...awarded];
  return binIds.length > 0 ? everySale(cart, { ...filter, binIds }) : [];
}

export async function earnings(cart: Cart, { userId }: Person): Promise<Earnings> {
  const filter = { sellerId: userId, statuses: soldStatuses };
  const [totals, unsettled] = await Promise.all([
    totalsFor(cart, 'seller', userId, filter),
    unsettledSales(cart, filter),
  ]);
  const payments = await paymentsOf(cart, unsettled);
  const owed = unsettled
    .map((bin: SoldBin) => moneyOf(bin, payments))
    .flatMap((money): Standing[] => [money.seller, ...awardsTo('seller', money)])
    .filter(({ status, owedKobo }: Standing): boolean => status !== 'cancelled' && owedKobo > 0);
  return {
    sales: totals.count,
    earnedKobo: totals.totalKobo,
    owedKobo: sumOf(owed, ({ owedKobo }: Standing): number => owedKobo),
    status: statusOfAll(owed),
  };
}
