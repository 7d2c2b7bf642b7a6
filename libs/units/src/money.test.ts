import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  formatNaira,
  MAX_KOBO,
  MAX_KOBO_PER_KG,
  parseMoney,
  parsePrice,
  plainNaira,
  worthKobo,
} from './money.ts';
import { MAX_LINE_GRAMS } from './weight.ts';

describe('worthKobo', () => {
  it.each([
    [125, 800_000, '₦1,000.00'],
    [125, 2000, '₦2.50'],
    [8200, 35_000, '₦2,870.00'],
    [3_000_000, 800_000, '₦24,000,000.00'],
    [1, 500, '₦0.01'],
    [1, 499, '₦0.00'],
    [MAX_LINE_GRAMS, MAX_KOBO_PER_KG, '₦50,000,000,000.00'],
  ])('values %i g at %i kobo per kg as %s', (grams, rate, shown) => {
    expect(formatNaira(worthKobo(grams, rate))).toBe(shown);
  });

  it('is within half a kobo of the exact worth, and rounds a half up', () => {
    const grams = fc.integer({ min: 1, max: MAX_LINE_GRAMS });
    const rates = fc.integer({ min: 1, max: MAX_KOBO_PER_KG });
    const rounding = fc.property(grams, rates, (weight, rate) => {
      const thousandthsOver = BigInt(worthKobo(weight, rate)) * 1000n - BigInt(weight) * BigInt(rate);
      expect(thousandthsOver).toBeGreaterThan(-500n);
      expect(thousandthsOver).toBeLessThanOrEqual(500n);
    });
    fc.assert(rounding, { seed: 2, numRuns: 2000 });
  });
});

describe('parsePrice', () => {
  it.each([
    ['₦1,250', 125_000],
    ['N1250.50', 125_050],
    ['NGN 1 250', 125_000],
    ['#250', 25_000],
    ['250 naira', 25_000],
    ['₦250/kg', 25_000],
    ['1250,5', 125_050],
    ['1.250,50', 125_050],
    [19.99, 1999],
  ])('reads %j as %i kobo', (typed, kobo) => {
    expect(parsePrice(typed)).toEqual({ ok: true, value: kobo });
  });

  it.each([
    ['₦', 'moneyMissing'],
    ['$5', 'moneyNotANumber'],
    ['12,34,56', 'moneyNotANumber'],
    ['1.250', 'moneyTooFine'],
    ['0.001', 'moneyTooFine'],
    ['0', 'moneyNotPositive'],
    ['-₦5', 'moneyNotPositive'],
    ['1,000,000.01', 'moneyTooLarge'],
  ])('refuses %j: %s', (typed, code) => {
    expect(parsePrice(typed)).toMatchObject({ ok: false, problem: { code: `common.${code}` } });
  });
});

it('reads back every amount that it writes', () => {
  const roundTrip = fc.property(fc.integer({ min: 1, max: MAX_KOBO }), (kobo) => {
    expect(parseMoney(formatNaira(kobo))).toEqual({ ok: true, value: kobo });
    expect(parseMoney(plainNaira(kobo))).toEqual({ ok: true, value: kobo });
  });
  fc.assert(roundTrip, { seed: 3, numRuns: 1000 });
});
