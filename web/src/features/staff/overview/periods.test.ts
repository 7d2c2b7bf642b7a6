import { expect, test } from 'vitest';
import { nameOnAxis, namePeriod, stepDay } from './periods.ts';

test.each([
  ['2027-03-31', 'month', -1, '2027-02-01'],
  ['2027-01-15', 'month', -1, '2026-12-01'],
  ['2026-12-31', 'today', 1, '2027-01-01'],
  ['2028-02-29', 'year', 1, '2029-01-01'],
] as const)('from %s, a %s step of %i reaches %s', (day, period, steps, reached) => {
  expect(stepDay(day, period, steps)).toBe(reached);
});

test('periods are named as a calendar has them, whatever the time zone', () => {
  expect([namePeriod('2027-01-01', 'month'), nameOnAxis('2027-01'), nameOnAxis('2027-01-01')]).toEqual([
    'January 2027',
    'Jan',
    '1 Jan',
  ]);
});
