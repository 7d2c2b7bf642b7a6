import { expect, test } from 'vitest';
import { estimateGrams } from './estimate.ts';

test.each([
  ['100', 50, 2000],
  [' 1,250 pcs', 50, 25_000],
  ['200', 74, 2700],
  ['1', 74, 14],
])('%j pieces at %i to the kg weigh about %i g', (typed, countPerKg, grams) => {
  expect(estimateGrams(typed, countPerKg)).toEqual({ ok: true, value: grams });
});

test.each([
  ['0', 'catalogue.countNotWhole'],
  ['-4', 'catalogue.countNotWhole'],
  ['2.5', 'catalogue.countNotWhole'],
  ['many', 'catalogue.countNotWhole'],
  ['9'.repeat(30), 'common.weightTooLarge'],
])('a count of %j is refused', (typed, code) => {
  expect(estimateGrams(typed, 50)).toMatchObject({ ok: false, problem: { code } });
});
