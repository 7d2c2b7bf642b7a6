import { countedKobo, countedProfitKobo } from '@tunlo/contracts/cart/money';
import type { Totals } from '@tunlo/contracts/cart/views';
import type { SoldBin } from './bin.ts';
import { moneyOf, type Payments } from './money.ts';

export type Side = 'seller' | 'agent';

export const NO_TOTALS: Totals = { count: 0, weightGrams: 0, totalKobo: 0, profitKobo: 0 };

function asAgreed({ status, sale: { weightGrams, totalKobo, profitKobo } }: SoldBin): Totals {
  return status === 'voided' ? NO_TOTALS : { count: 1, weightGrams, totalKobo, profitKobo };
}

function asItStands(bin: SoldBin, side: Side, payments: Payments): Totals {
  const money = moneyOf(bin, payments);
  if (side === 'agent') return { ...asAgreed(bin), profitKobo: countedProfitKobo(money) };
  const goods = money.seller.status === 'cancelled' ? NO_TOTALS : asAgreed(bin);
  return { ...goods, totalKobo: countedKobo(money) };
}

/** Corrects the sum of what was agreed in unvoided sales, for those sales whose money may have gone otherwise. */
export function correctTotals(
  agreed: Totals,
  bins: readonly SoldBin[],
  side: Side,
  payments: Payments,
): Totals {
  return bins.reduce((totals: Totals, bin: SoldBin): Totals => {
    const [was, is] = [asAgreed(bin), asItStands(bin, side, payments)];
    const corrected = (sum: keyof Totals): number => totals[sum] - was[sum] + is[sum];
    return {
      count: corrected('count'),
      weightGrams: corrected('weightGrams'),
      totalKobo: corrected('totalKobo'),
      profitKobo: corrected('profitKobo'),
    };
  }, agreed);
}
