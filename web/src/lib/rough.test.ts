import { expect, it } from 'vitest';
import { roughKm, roughTime } from './rough.ts';

it.each([
  [59, 'moments', 0],
  [90, 'minutes', 2],
  [3590, 'hours', 1],
  [86_000, 'days', 1],
  [260_000, 'days', 3],
])('says %i seconds in %s', (seconds, unit, count) => {
  expect(roughTime(seconds * 1000)).toEqual({ unit, count });
});

it.each([
  [0, false, 0.1],
  [1249, false, 1.2],
  [1249, true, 1],
  [200, true, 1],
  [12_600, false, 13],
])('says %i metres (approximate: %s) as %d km', (metres, approximate, km) => {
  expect(roughKm(metres, approximate)).toBe(km);
});
