import { soldStatuses } from '@tunlo/contracts/cart/statuses';
import type { DialledSale } from '@tunlo/contracts/cart/ussd-api';
import { addMs, DAY_MS } from '@tunlo/units/time';
import type { Cart } from '../cart.ts';
import { isSold, type SoldBin } from '../domain/bin.ts';
import type { Payments } from '../domain/money.ts';
import { moneySeenBy } from '../domain/view.ts';
import { paymentsOf } from '../queries/present.ts';
import type { Seller } from './dialler.ts';

const MOST_SALES = 10;
/** Networks give a silent number to someone else, who should not read its last owner's sales. */
const WALK_INS_SHOWN_MS = 60 * DAY_MS;

export function dialledSale(bin: SoldBin, payments: Payments): DialledSale {
  const { binId, number, soldAt, weightGrams, totalKobo, payment } = bin.sale;
  const { seller: money, awards } = moneySeenBy(bin, ['seller'], payments);
  return {
    binId,
    number,
    soldAt,
    weightGrams,
    totalKobo,
    method: payment.method,
    money,
    ...(awards && { awards }),
  };
}

export async function salesOf(cart: Cart, { userId, phoneFingerprint }: Seller): Promise<DialledSale[]> {
  const [statuses, limit] = [soldStatuses, MOST_SALES];
  const since = addMs(cart.clock.now(), -WALK_INS_SHOWN_MS);
  const [own, walkIns] = await Promise.all([
    userId ? cart.lists.page({ sellerId: userId, statuses }, { limit }) : { items: [] },
    cart.walkIns.latestFrom(phoneFingerprint, { statuses, since, limit }),
  ]);
  const bins = [...own.items, ...walkIns]
    .filter(isSold)
    .sort((a: SoldBin, b: SoldBin): number => b.sale.soldAt.localeCompare(a.sale.soldAt))
    .slice(0, limit);
  const payments = await paymentsOf(cart, bins);
  return bins.map((bin: SoldBin): DialledSale => dialledSale(bin, payments));
}
