import { cleanText } from './text.ts';

/** A number kept as its digits, so that no float ever touches it. */
export type Decimal = { negative: boolean; whole: string; fraction: string };

/** The ways people write a number. Where two match, the first wins: `1,250` is a thousand and more. */
const NOTATIONS: readonly RegExp[] = [
  /^(\d*)(?:\.(\d*))?$/,
  /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$/,
  /^([1-9]\d{0,2}(?: \d{3})+)(?:[.,](\d*))?$/,
  /^([1-9]\d{0,2}(?:\.\d{3})+),(\d+)$/,
  /^(\d*),(\d+)$/,
];

const LONGEST_NUMBER = 40;
const FULL_WIDTH = /[\uff01-\uff5e]/g;

/** The text of a typed or sent number, in plain characters. A float loses the noise in its last digits. */
export function numberText(input: string | number): string {
  if (typeof input === 'number') return String(Number(input.toPrecision(15)));
  return cleanText(input).replace(FULL_WIDTH, (character: string): string => character.normalize('NFKC'));
}

export function readDecimal(text: string): Decimal | null {
  if (text.length > LONGEST_NUMBER || !/\d/.test(text)) return null;
  const unsigned = text.replace(/^[-−+] ?/, '');
  for (const notation of NOTATIONS) {
    const match = notation.exec(unsigned);
    if (!match) continue;
    const [, whole = '', fraction = ''] = match;
    return { negative: /^[-−]/.test(text), whole: whole.replace(/\D/g, ''), fraction };
  }
  return null;
}

/** The number as a count of its smallest unit, or null when it is finer than that unit. */
export function toSmallestUnit({ negative, whole, fraction }: Decimal, places: number): number | null {
  const needed = fraction.replace(/0+$/, '');
  if (needed.length > places) return null;
  const count = Number(whole + needed.padEnd(places, '0'));
  return negative && count > 0 ? -count : count;
}

/** The reverse of `toSmallestUnit`: 2500 with three places is `2.500`. */
export function fromSmallestUnit(count: number, places: number): string {
  if (!Number.isSafeInteger(count)) throw new RangeError(`${count} is not a whole number of units`);
  const digits = String(Math.abs(count)).padStart(places + 1, '0');
  return `${count < 0 ? '-' : ''}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

export function groupThousands(plain: string): string {
  return plain.replace(/\d+/, (whole: string): string => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}
