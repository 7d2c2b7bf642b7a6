import { expect, test } from 'vitest';
import { readDates } from './date-choice.ts';

/** In Lagos it is already Friday 1 January 2027. */
const NOW = '2026-12-31T23:30:00.000Z';
const read = (search: string, now = NOW) => readDates(new URLSearchParams(search), now);

test.each([
  ['', {}],
  ['period=today', { from: '2027-01-01' }],
  ['period=week', { from: '2026-12-28' }],
  ['period=month', { from: '2027-01-01' }],
  ['period=year', { from: '2027-01-01' }],
  ['period=dates', {}],
  ['period=today&to=2026-05-01', { to: '2026-05-01' }],
  ['from=2026-05-01&to=2026-05-01', { from: '2026-05-01', to: '2026-05-01' }],
])('?%s asks for %o', (search, days) => {
  expect(read(search).days).toEqual(days);
  expect(read(search).isValid).toBe(true);
});

test('a week runs from Monday to Sunday in Lagos', () => {
  expect(read('period=week', '2027-01-03T22:59:00.000Z').days.from).toBe('2026-12-28');
  expect(read('period=week', '2027-01-03T23:00:00.000Z').days.from).toBe('2027-01-04');
});

test.each([
  ['from=2026-02-30', { from: { code: 'common.dayInvalid' } }],
  ['from=2026-05-01&to=1/5/26', { to: { code: 'common.dayInvalid' } }],
  ['from=2026-05-02&to=2026-05-01', { to: { code: 'common.daysReversed' } }],
  ['period=decade', {}],
])('?%s is not asked for', (search, problems) => {
  expect(read(search)).toMatchObject({ isValid: false, problems });
});
