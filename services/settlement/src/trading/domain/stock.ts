import { instant, names, wholeNumber } from '@tunlo/contracts/event-fields';
import type { Names } from '@tunlo/contracts/languages';
import type { Quantity } from '@tunlo/contracts/settlement/stock';
import { shareOf, sumOf } from '@tunlo/units/money';
import * as z from 'zod';
import type { Posting } from '../../domain/ledger.ts';

/** What one depot has of one material. With no weight it has no value. */
export const holdingSchema = z.object({
  id: z.string(),
  depotId: z.string(),
  productId: z.string(),
  names,
  weightGrams: wholeNumber,
  valueKobo: wholeNumber,
  isOpening: z.boolean(),
  countedAt: instant.nullable(),
  /** How often it has been counted. */
  counts: wholeNumber,
});
export type Holding = z.infer<typeof holdingSchema>;

export const NOTHING: Quantity = { weightGrams: 0, valueKobo: 0 };

export const holdingId = (depotId: string, productId: string): string => `${depotId}:${productId}`;

export function emptyHolding(depotId: string, productId: string, names: Names): Holding {
  const id = holdingId(depotId, productId);
  return { id, depotId, productId, names, ...NOTHING, isOpening: false, countedAt: null, counts: 0 };
}

export function totalOf(quantities: readonly Quantity[]): Quantity {
  return {
    weightGrams: sumOf(quantities, ({ weightGrams }) => weightGrams),
    valueKobo: sumOf(quantities, ({ valueKobo }) => valueKobo),
  };
}

/** Subtracted from 0, since `-0` would not equal it. */
export function negated({ weightGrams, valueKobo }: Quantity): Quantity {
  return { weightGrams: 0 - weightGrams, valueKobo: 0 - valueKobo };
}

/** A weight at the moving average, rounded half up. All of the weight is all of the value. */
export function atAverage(held: Quantity, weightGrams: number): Quantity {
  const valueKobo = held.weightGrams === 0 ? 0 : shareOf(held.valueKobo, weightGrams, held.weightGrams);
  return { weightGrams, valueKobo };
}

/** What a count's difference does to the stock, which it cannot take below nothing. */
export function countChange(held: Quantity, differenceGrams: number): Quantity {
  if (differenceGrams >= 0) return atAverage(held, differenceGrams);
  return negated(atAverage(held, Math.min(-differenceGrams, held.weightGrams)));
}

/** Splits a whole number by weights. Each takes its share of what is left, so the parts add up exactly. */
export function split(amount: number, weights: readonly number[]): number[] {
  let left = amount;
  let weightLeft = sumOf(weights, (weight) => weight);
  return weights.map((weight) => {
    const part = weight === 0 ? 0 : shareOf(left, weight, weightLeft);
    left -= part;
    weightLeft -= weight;
    return part;
  });
}

/** The first count of what was received before Tunlo kept stock says nothing of this month's trade. */
export function countPosting({ isOpening }: Holding, { valueKobo }: Quantity): Posting {
  const other = isOpening ? 'openingEquity' : 'countDifferences';
  return valueKobo < 0
    ? { kind: 'count', debit: other, credit: 'goodsReceived', amountKobo: -valueKobo }
    : { kind: 'count', debit: 'goodsReceived', credit: other, amountKobo: valueKobo };
}
