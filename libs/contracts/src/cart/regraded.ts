import { sumOf } from '@tunlo/units/money';
import type { Line, RegradedPart } from './bin.ts';

export function gramsIn(parts: readonly RegradedPart[]): number {
  return sumOf(parts, (part: RegradedPart): number => part.weightGrams);
}

/**
 * What weighing a line adds to the weight given: the goods regraded into it, which are in another sack. A line
 * that holds nothing else has no other sack, so weighing it corrects those goods.
 */
export function addedGrams({ regradedIn = [], weighedGrams }: Line): number {
  const grams = gramsIn(regradedIn);
  return grams < (weighedGrams ?? 0) ? grams : 0;
}

/** Whether all that a line holds came into it by regrading. */
export function isAllRegraded(line: Line): boolean {
  return Boolean(line.regradedIn?.length) && addedGrams(line) === 0;
}

/** For a program that sends a line's weight back as it read it, with the regraded goods in it already. */
export function ownGrams(line: Line, sentGrams: number): number {
  return sentGrams === line.weighedGrams ? sentGrams - addedGrams(line) : sentGrams;
}
