import { addMs, HOUR_MS, MINUTE_MS } from '@tunlo/units/time';
import { expect, test } from 'vitest';
import { MOST_TEXTS_AN_HOUR, mayText, type RecentNews, withNews } from './text-allowance.ts';

const noon = '2027-01-04T12:00:00.000Z';
const minutes = (count: number) =>
  Array.from({ length: count }, (_, minute) => addMs(noon, minute * MINUTE_MS));
const after = (times: string[]) =>
  times.reduce<RecentNews>((recent, at) => withNews(recent, 'action', at), {});

test('a topic has its own allowance, which comes back as its news grows an hour old', () => {
  const halfPast = addMs(noon, 30 * MINUTE_MS);
  const full = after(minutes(MOST_TEXTS_AN_HOUR));
  expect(mayText(after(minutes(MOST_TEXTS_AN_HOUR - 1)), 'action', halfPast)).toBe(true);
  expect(mayText(full, 'action', halfPast)).toBe(false);
  expect(mayText(full, 'chat', halfPast)).toBe(true);
  expect(mayText(full, 'action', addMs(noon, HOUR_MS))).toBe(false);
  expect(mayText(full, 'action', addMs(noon, HOUR_MS + 1))).toBe(true);
});

test('only the latest news is kept, in whatever order it came', () => {
  expect(after(minutes(50).toReversed()).action).toEqual(minutes(50).slice(-MOST_TEXTS_AN_HOUR));
});
