import { fromSmallestUnit, groupThousands, numberText, readDecimal, toSmallestUnit } from './decimal.ts';
import { accept, type Parsed, reject } from './parsed.ts';

export const GRAMS_PER_KG = 1000;
export const MAX_LINE_GRAMS = 50_000 * GRAMS_PER_KG;

const UNIT = / ?(kgs?|kilos?|kilogram(me)?s?)\.?$/i;
/** A thousand and more to some people, one and a bit to others. */
const AMBIGUOUS = /^[1-9]\d{0,2},\d{3}$/;

export type WeightRange = { allowZero?: boolean; maxGrams?: number };

/** Reads kilograms as people type them, and answers in grams. By default the range is that of a line. */
export function parseWeight(input: string | number, range: WeightRange = {}): Parsed<number> {
  const text = numberText(input).replace(UNIT, '');
  if (text === '') return reject('common.weightMissing');
  if (AMBIGUOUS.test(text)) {
    return reject('common.weightAmbiguous', {
      large: text.replace(',', ''),
      small: text.replace(',', '.').replace(/\.?0+$/, ''),
    });
  }
  const decimal = readDecimal(text);
  if (!decimal) return reject('common.weightNotANumber');
  const grams = toSmallestUnit(decimal, 3);
  return grams === null ? reject('common.weightTooFine') : checkWeight(grams, range);
}

export function checkWeight(grams: number, range: WeightRange = {}): Parsed<number> {
  const { allowZero = false, maxGrams = MAX_LINE_GRAMS } = range;
  if (grams > maxGrams) return reject('common.weightTooLarge', { maxGrams });
  if (allowZero && grams < 0) return reject('common.weightNegative');
  if (!allowZero && grams <= 0) return reject('common.weightNotPositive');
  return Number.isInteger(grams) ? accept(grams) : reject('common.weightTooFine');
}

/** `1250.5`: for a text field, a file or another program. */
export function plainKg(grams: number): string {
  return fromSmallestUnit(grams, 3).replace(/\.?0+$/, '');
}

/** `1,250.5 kg`: exactly the weight that is paid for. */
export function formatKg(grams: number): string {
  return `${groupThousands(plainKg(grams))} kg`;
}
