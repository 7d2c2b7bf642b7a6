import { GRAMS_PER_KG } from '@tunlo/units/weight';

export const MAX_LINES = 100;
export const MAX_BINS_AT_ONCE = 200;
export const LONGEST_REASON = 200;

/**
 * Whether a weight looks like a slip of the finger, such as 25 for 2.5. Sellers guess, so it takes both
 * double the declared weight and 5 kg more.
 */
export function isFarAbove(weighedGrams: number, declaredGrams: number | null): boolean {
  if (declaredGrams === null) return false;
  return weighedGrams > 2 * declaredGrams && weighedGrams - declaredGrams > 5 * GRAMS_PER_KG;
}
