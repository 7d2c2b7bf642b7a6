import { numberText, readDecimal, toSmallestUnit } from '@tunlo/units/decimal';
import { shareOf } from '@tunlo/units/money';
import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { checkWeight, GRAMS_PER_KG } from '@tunlo/units/weight';

const UNIT = / ?(pcs?|pieces?)\.?$/i;
/** A guess from a count deserves no finer figure. */
const ROUND_TO_GRAMS = 100;

/** About what a typed number of pieces weighs, in grams. */
export function estimateGrams(typedCount: string, countPerKg: number): Parsed<number> {
  const decimal = readDecimal(numberText(typedCount).replace(UNIT, ''));
  const count = decimal && toSmallestUnit(decimal, 0);
  if (!count || count < 0) return reject('catalogue.countNotWhole');
  const grams = shareOf(GRAMS_PER_KG, count, countPerKg);
  if (grams < GRAMS_PER_KG) return accept(grams);
  return checkWeight(Math.round(grams / ROUND_TO_GRAMS) * ROUND_TO_GRAMS);
}
