import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatKg, MAX_LINE_GRAMS, parseWeight, plainKg } from './weight.ts';

describe('parseWeight', () => {
  it.each([
    ['2,5', 2500],
    [' 2.5 ', 2500],
    ['2.5kg', 2500],
    ['2.5 Kgs', 2500],
    ['3 kilos', 3000],
    ['.5', 500],
    ['2.', 2000],
    ['0,125', 125],
    ['1,250.5', 1_250_500],
    ['1.250,5', 1_250_500],
    ['1\u00a0250', 1_250_000],
    ['2.5000', 2500],
    ['\u202a２.５\u202c', 2500],
    ['50000', MAX_LINE_GRAMS],
    [8.2, 8200],
    [0.1 + 0.2, 300],
  ])('reads %j as %i g', (typed, grams) => {
    expect(parseWeight(typed)).toEqual({ ok: true, value: grams });
  });

  it.each([
    ['', 'weightMissing'],
    ['0', 'weightNotPositive'],
    ['-1', 'weightNotPositive'],
    ['abc', 'weightNotANumber'],
    ['1e3', 'weightNotANumber'],
    ['0x10', 'weightNotANumber'],
    ['2 5', 'weightNotANumber'],
    ['2²', 'weightNotANumber'],
    ['1.2.3', 'weightNotANumber'],
    ['500g', 'weightNotANumber'],
    [Number.NaN, 'weightNotANumber'],
    ['0.0001', 'weightTooFine'],
    ['50001', 'weightTooLarge'],
    ['9'.repeat(30), 'weightTooLarge'],
  ])('refuses %j: %s', (typed, code) => {
    expect(parseWeight(typed)).toMatchObject({ ok: false, problem: { code: `common.${code}` } });
  });

  it.each([
    ['1,250', '1250', '1.25'],
    ['10,000 kg', '10000', '10'],
  ])('asks whether %s means %s or %s', (typed, large, small) => {
    expect(parseWeight(typed)).toEqual({
      ok: false,
      problem: { code: 'common.weightAmbiguous', params: { large, small } },
    });
  });

  it('takes zero where nothing may have arrived', () => {
    expect(parseWeight('0', { allowZero: true })).toEqual({ ok: true, value: 0 });
  });

  it('reads back every weight that it writes', () => {
    const roundTrip = fc.property(fc.integer({ min: 1, max: MAX_LINE_GRAMS }), (grams) => {
      expect(parseWeight(plainKg(grams))).toEqual({ ok: true, value: grams });
      expect(parseWeight(grams / 1000)).toEqual({ ok: true, value: grams });
    });
    fc.assert(roundTrip, { seed: 1, numRuns: 1000 });
  });
});

it.each([
  [2000, '2 kg'],
  [2500, '2.5 kg'],
  [125, '0.125 kg'],
  [0, '0 kg'],
  [100_000, '100 kg'],
  [1_001_000, '1,001 kg'],
])('shows %i g as %s', (grams, shown) => {
  expect(formatKg(grams)).toBe(shown);
});
