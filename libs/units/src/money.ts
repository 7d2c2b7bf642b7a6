import { fromSmallestUnit, groupThousands, numberText, readDecimal, toSmallestUnit } from './decimal.ts';
import { accept, type Parsed, reject } from './parsed.ts';
import { GRAMS_PER_KG } from './weight.ts';

export const KOBO_PER_NAIRA = 100;
export const MAX_KOBO_PER_KG = 1_000_000 * KOBO_PER_NAIRA;
export const MAX_KOBO = 10_000_000_000_000 * KOBO_PER_NAIRA;

/** Few keyboards have ₦, so people write N, NGN or #. */
const CURRENCY_BEFORE = /^(-?) ?(₦|ngn\.?|=n=|n\.?|#) ?/i;
/** The `k` of `262.50k` is for kobo. After fewer decimals it may be for thousands, so it is not read. */
const CURRENCY_AFTER = /(?:(\.\d\d)k| ?(?:naira|ngn|₦|\/[=-]))? ?((\/|per) ?(kg|kilo(gram(me)?)?)\.?)?$/i;
/** A thousand and more where the dot groups digits; no sum of naira has three decimals. */
const AMBIGUOUS = /^[1-9]\d{0,2}\.\d{3}$/;

export type MoneyRange = { allowZero?: boolean; maxKobo?: number };

/** Reads naira as people type them, and answers in kobo. */
export function parseMoney(input: string | number, range: MoneyRange = {}): Parsed<number> {
  const text = numberText(input).replace(CURRENCY_BEFORE, '$1').replace(CURRENCY_AFTER, '$1');
  if (text === '') return reject('common.moneyMissing');
  const decimal = readDecimal(text);
  if (!decimal) return reject('common.moneyNotANumber');
  const kobo = AMBIGUOUS.test(text) ? null : toSmallestUnit(decimal, 2);
  return kobo === null ? reject('common.moneyTooFine') : checkMoney(kobo, range);
}

export function checkMoney(kobo: number, range: MoneyRange = {}): Parsed<number> {
  const { allowZero = false, maxKobo = MAX_KOBO } = range;
  if (kobo > maxKobo) return reject('common.moneyTooLarge', { maxKobo });
  if (allowZero && kobo < 0) return reject('common.moneyNegative');
  if (!allowZero && kobo <= 0) return reject('common.moneyNotPositive');
  return Number.isInteger(kobo) ? accept(kobo) : reject('common.moneyTooFine');
}

/** Reads a price per kilogram. */
export function parsePrice(input: string | number): Parsed<number> {
  return parseMoney(input, { maxKobo: MAX_KOBO_PER_KG });
}

/** `amount × part ÷ whole`, rounded half up. It is reckoned in big integers, so it is exact at any size. */
export function shareOf(amount: number, part: number, whole: number): number {
  return Number((2n * BigInt(amount) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole)));
}

/** What a weight is worth at a rate per kilogram: the one formula behind every line and every profit. */
export function worthKobo(weightGrams: number, koboPerKg: number): number {
  return shareOf(koboPerKg, weightGrams, GRAMS_PER_KG);
}

export function sumOf<T>(items: readonly T[], amount: (item: T) => number): number {
  return items.reduce((sum: number, item: T): number => sum + amount(item), 0);
}

/** `2500.00`: for a text field, a file or another program. */
export function plainNaira(kobo: number): string {
  return fromSmallestUnit(kobo, 2);
}

/** `₦2,500.00` */
export function formatNaira(kobo: number): string {
  return `${kobo < 0 ? '-' : ''}₦${groupThousands(plainNaira(Math.abs(kobo)))}`;
}

/** `₦2,500`, or `₦2,500.50` when there are kobo: for rates and limits, where `.00` is noise. */
export function formatNairaShort(kobo: number): string {
  return formatNaira(kobo).replace(/\.00$/, '');
}
