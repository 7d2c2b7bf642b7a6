import type { Sale, SaleLine } from '@tunlo/contracts/cart/sale';
import { shareOf, sumOf } from '@tunlo/units/money';
import { GRAMS_PER_KG } from '@tunlo/units/weight';
import type { BinContext } from './context.ts';
import { findProduct } from './lines.ts';

type Stored = Pick<SaleLine, 'weightGrams' | 'storageKoboPerKg'>;

/** A storage rate is never held: a sale takes the one in force when it is made. */
export function storageRateToday(productId: string, { products, terms }: BinContext): number {
  return findProduct(products, productId).storageKoboPerKg ?? terms.storageKoboPerKg;
}

export function storageRateOf(line: Stored, sale: Pick<Sale, 'storageKoboPerKg'>): number {
  return line.storageKoboPerKg ?? sale.storageKoboPerKg;
}

/** The agent's profit. It is rounded once, on the whole. */
export function profitOn(lines: readonly Stored[], sale: Pick<Sale, 'storageKoboPerKg'>): number {
  const ratesByGrams = sumOf(lines, (line: Stored): number => line.weightGrams * storageRateOf(line, sale));
  return shareOf(ratesByGrams, 1, GRAMS_PER_KG);
}
