import { expect, test } from 'vitest';
import { midnightWaitMs } from './midnight.ts';

test.each([
  ['a.spec.ts', '22:58:59', 0],
  ['a.spec.ts', '22:59:40', 20_000],
  ['a.spec.ts', '23:00:00', 0],
  ['a.spec.ts', '23:59:40', 0],
  ['a.long.spec.ts', '22:56:00', 240_000],
])('%s, about to start at %s UTC, waits %i ms', (file, time, waitMs) => {
  expect(midnightWaitMs(file, `2026-12-31T${time}.000Z`)).toBe(waitMs);
});
