import { expect, test } from 'vitest';
import { clearestTop } from './clearest-top.ts';

const band = (top: number, bottom: number, left = 0, right = 360) => ({ top, bottom, left, right });
const toast = band(16, 70, 16, 344);

test('a toast moves to the first gap that holds it, under the header and the tabs', () => {
  expect(clearestTop(toast, [band(4, 48), band(52, 96), band(120, 220), band(300, 344)], 370)).toBe(220);
});

test('it stays where it covers nothing, and with no gap covers the least', () => {
  expect(clearestTop(toast, [band(0, 60, 0, 16), band(100, 144)], 370)).toBe(16);
  expect(clearestTop(toast, [band(0, 200), band(200, 260, 0, 44), band(260, 740)], 370)).toBe(200);
});
