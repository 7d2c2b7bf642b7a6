import type { DispatchLine } from '@tunlo/contracts/settlement/selling';
import { shareOf } from '@tunlo/units/money';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import { GRAMS_PER_KG } from '@tunlo/units/weight';

/** A price moves less than this between two sales, and a slipped digit moves it more. */
const MOST_TIMES_LAST = 2;
const MOST_TIMES_COST = 5;

export const costPerKg = (costKobo: number, weightGrams: number): number =>
  shareOf(costKobo, GRAMS_PER_KG, weightGrams);

/** `lastKoboPerKg` is what the material fetched when it was last dispatched, if it ever was. */
export function priceDoubts(line: DispatchLine, lastKoboPerKg: number | null): Phrase[] {
  const { name, koboPerKg, netKobo, costKobo, weightGrams } = line;
  const about = { name, koboPerKg, costKoboPerKg: costPerKg(costKobo, weightGrams) };
  if (netKobo < costKobo) return [phrase('settlement.selling.belowCost', about)];
  if (lastKoboPerKg === null) {
    const isFarOff = costKobo > 0 && netKobo > MOST_TIMES_COST * costKobo;
    return isFarOff ? [phrase('settlement.selling.farAboveCost', about)] : [];
  }
  const isFarOff = Math.max(koboPerKg, lastKoboPerKg) >= MOST_TIMES_LAST * Math.min(koboPerKg, lastKoboPerKg);
  return isFarOff ? [phrase('settlement.selling.farFromLast', { name, koboPerKg, lastKoboPerKg })] : [];
}
