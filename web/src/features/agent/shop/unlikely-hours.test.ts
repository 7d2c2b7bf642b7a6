import { everyDay } from '@tunlo/contracts/agent/week';
import { expect, test } from 'vitest';
import { unlikelyDays } from './unlikely-hours.ts';

test.each([
  ['08:00', '05:00', '17:00'],
  ['13:00', '06:30', '18:30'],
  ['08:00', '17:00', undefined],
  ['20:00', '02:00', undefined],
  ['18:00', '06:00', undefined],
  ['08:00', '00:00', undefined],
])('hours of %s to %s suggest %s', (open, close, meant) => {
  expect(unlikelyDays(everyDay(() => ({ status: 'custom', open, close })))[0]?.meant).toBe(meant);
});
