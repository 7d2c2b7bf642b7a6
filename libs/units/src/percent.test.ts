import { expect, test } from 'vitest';
import { parsePercent, percentOf, plainPercent } from './percent.ts';

test.each([7.5, '7.5', '7,5', ' 7.50 % ', '7.5 per cent', '７.５％'])('%j is 750 basis points', (typed) => {
  expect(parsePercent(typed)).toEqual({ ok: true, value: 750 });
});

test.each(['', 'seven', '7.555', -1, 100.01, '1e1'])('%j is refused', (typed) => {
  expect(parsePercent(typed)).toMatchObject({ ok: false, problem: { code: 'common.percentInvalid' } });
});

test('every rate is written as it is read, and as a JSON number too', () => {
  const rates = Array.from({ length: 10_001 }, (_, rate) => rate);
  const readBack = rates.map((rate) => parsePercent(Number(plainPercent(rate))));
  expect(readBack).toEqual(rates.map((value) => ({ ok: true, value })));
  expect([0, 750, 1000, 10_000, 5].map(plainPercent)).toEqual(['0', '7.5', '10', '100', '0.05']);
});

test('a share is rounded half up', () => {
  expect([100_000_00, 20, 19].map((kobo) => percentOf(kobo, 750))).toEqual([7500_00, 2, 1]);
});
