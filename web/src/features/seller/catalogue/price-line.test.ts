import { addMs, DAY_MS } from '@tunlo/units/time';
import { expect, test } from 'vitest';
import { priceLine } from './price-line.ts';

const now = '2027-04-01T00:00:00.000Z';
const point = (daysAgo, koboPerKg) => ({ at: addMs(now, -daysAgo * DAY_MS), koboPerKg });

test('the line starts at the price that held 90 days ago, and steps to today', () => {
  expect(priceLine([point(9, 250), point(45, 300), point(200, 200), point(300, 900)], now)).toEqual({
    from: point(90, 0).at,
    firstKobo: 200,
    lastKobo: 250,
    lowKobo: 200,
    highKobo: 300,
    path: 'M0 88H50V12H90V50H100',
  });
});

test('there is no line for a price that has not moved in those days', () => {
  expect(priceLine([point(5, 250)], now)).toBeNull();
  expect(priceLine([point(100, 250), point(120, 200)], now)).toBeNull();
});

test('a change that is ahead of a slow clock stays inside the chart', () => {
  expect(priceLine([point(-3, 250), point(10, 200)], now)?.path).toBe('M0 88H97V12H100');
});
