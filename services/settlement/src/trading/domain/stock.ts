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
  /** The part of its weight that came at no cost. */
  freeGrams: wholeNumber.default(0),
  isOpening: z.boolean(),
  countedAt: instant.nullable(),
  /** How often it has been counted, or its weight put right by a correction or a cancellation. */
  counts: wholeNumber,
});
export type Holding = z.infer<typeof holdingSchema>;

/** Scales differ, so this much of a holding may have come at no cost and be thought nothing of. */
const USUAL_FREE_SHARE = 0.1;

export const NOTHING: Quantity = { weightGrams: 0, valueKobo: 0 };

export const isNothing = ({ weightGrams, valueKobo }: Quantity): boolean =>
  weightGrams === 0 && valueKobo === 0;

export const holdingId = (depotId: string, productId: string): string => `${depotId}:${productId}`;

export function emptyHolding(depotId: string, productId: string, names: Names): Holding {
  const id = holdingId(depotId, productId);
  const uncounted = { isOpening: false, countedAt: null, counts: 0 };
  return { id, depotId, productId, names, ...NOTHING, freeGrams: 0, ...uncounted };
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

/** A quantity, and how much of its weight came at no cost. */
export type Goods = Quantity & Pick<Holding, 'freeGrams'>;

/** How much came at no cost, of a weight that is added or taken at the average. It has that weight's sign. */
export function freeIn(held: Goods, weightGrams: number): number {
  if (held.valueKobo === 0) return weightGrams;
  return Math.sign(weightGrams) * shareOf(held.freeGrams, Math.abs(weightGrams), held.weightGrams);
}

export function shifted(held: Goods, change: Quantity & Partial<Goods>): Goods {
  const after = totalOf([held, change]);
  const freeGrams = held.freeGrams + (change.freeGrams ?? freeIn(held, change.weightGrams));
  return { ...after, freeGrams: Math.min(Math.max(freeGrams, 0), after.weightGrams) };
}

/**
 * What a weight that leaves counts for against a bound: its cost. But whoever weighs can thin the average with weight
 * that is not there, so in a holding with much free weight, what was paid for is taken to leave first.
 */
export function letOutKobo(held: Goods, weightGrams: number): number {
  if (held.freeGrams <= held.weightGrams * USUAL_FREE_SHARE) return atAverage(held, weightGrams).valueKobo;
  const paid = { weightGrams: Math.max(1, held.weightGrams - held.freeGrams), valueKobo: held.valueKobo };
  return atAverage(paid, Math.min(weightGrams, paid.weightGrams)).valueKobo;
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

/** Books a change in the value of the stock against another account. */
export function stockPosting(kind: Posting['kind'], other: Posting['debit'], changeKobo: number): Posting {
  return changeKobo < 0
    ? { kind, debit: other, credit: 'goodsReceived', amountKobo: -changeKobo }
    : { kind, debit: 'goodsReceived', credit: other, amountKobo: changeKobo };
}

/** The first count of what was received before Tunlo kept stock says nothing of this month's trade. */
export function countPosting({ isOpening }: Holding, { valueKobo }: Quantity): Posting {
  return stockPosting('count', isOpening ? 'openingEquity' : 'countDifferences', valueKobo);
}
