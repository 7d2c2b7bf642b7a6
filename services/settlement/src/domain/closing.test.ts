import { expect, test } from 'vitest';
import { bookingDate, mayBeClosed } from './closing.ts';

const LAST_OF_JANUARY = '2027-01-31T22:59:59.999Z';
const FIRST_OF_FEBRUARY = '2027-01-31T23:00:00.000Z';
const IN_MARCH = '2027-03-10T09:00:00.000Z';

test('an entry keeps its date unless its month, in Lagos, is closed', () => {
  expect(bookingDate(LAST_OF_JANUARY, null, IN_MARCH)).toBe(LAST_OF_JANUARY);
  expect(bookingDate(LAST_OF_JANUARY, '2026-12', IN_MARCH)).toBe(LAST_OF_JANUARY);
  expect(bookingDate(FIRST_OF_FEBRUARY, '2027-01', IN_MARCH)).toBe(FIRST_OF_FEBRUARY);
  expect(bookingDate(LAST_OF_JANUARY, '2027-01', IN_MARCH)).toBe(IN_MARCH);
});

test('a replica whose clock is behind books nothing in a month that another has closed', () => {
  expect(mayBeClosed(LAST_OF_JANUARY, LAST_OF_JANUARY)).toBe(true);
  expect(bookingDate(LAST_OF_JANUARY, '2027-01', LAST_OF_JANUARY)).toBe(FIRST_OF_FEBRUARY);
});

test('an entry of the running month need not ask', () => {
  expect(mayBeClosed(FIRST_OF_FEBRUARY, FIRST_OF_FEBRUARY)).toBe(false);
});
