import { fromSmallestUnit, numberText, readDecimal, toSmallestUnit } from './decimal.ts';
import { shareOf } from './money.ts';
import { accept, type Parsed, reject } from './parsed.ts';

/** A rate is kept in basis points, which are hundredths of a per cent, so that 7.5% is a whole number. */
const WHOLE = 10_000;

/** Reads a percentage as people type it, and answers in basis points. */
export function parsePercent(input: string | number): Parsed<number> {
  const decimal = readDecimal(numberText(input).replace(/ ?(%|per ?cent)$/i, ''));
  const basisPoints = decimal && toSmallestUnit(decimal, 2);
  return basisPoints === null ? reject('common.percentInvalid') : checkPercent(basisPoints);
}

export function checkPercent(basisPoints: number): Parsed<number> {
  const isValid = Number.isInteger(basisPoints) && basisPoints >= 0 && basisPoints <= WHOLE;
  return isValid ? accept(basisPoints) : reject('common.percentInvalid');
}

/** Rounded half up. */
export function percentOf(kobo: number, basisPoints: number): number {
  return shareOf(kobo, basisPoints, WHOLE);
}

/** `7.5`, with no sign. */
export function plainPercent(basisPoints: number): string {
  return fromSmallestUnit(basisPoints, 2).replace(/\.?0{1,2}$/, '');
}
