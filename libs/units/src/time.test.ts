import { expect, it } from 'vitest';
import { formatDateTime, lagosClock, lagosMonth, startOfPeriod } from './time.ts';

const newYearInLagos = '2026-12-31T23:30:00.000Z';

it('counts 23:30 UTC on 31 December in January', () => {
  expect(formatDateTime(newYearInLagos)).toBe('1 Jan 2027, 00:30');
  expect(lagosMonth(newYearInLagos)).toBe('2027-01');
  expect(lagosClock(newYearInLagos)).toEqual({ weekday: 4, minuteOfDay: 30 });
});

it.each([
  ['today', '2027-03-14T23:00:00.000Z'],
  ['month', '2027-02-28T23:00:00.000Z'],
  ['year', '2026-12-31T23:00:00.000Z'],
] as const)('starts %s at midnight in Lagos', (period, start) => {
  expect(startOfPeriod(period, '2027-03-15T12:00:00.000Z')).toBe(start);
});
