import { expect, test } from 'vitest';
import { absorb } from './absorb.ts';

const of = (kg: number, naira: number, freeKg = 0) => ({
  weightGrams: kg * 1000,
  valueKobo: naira * 100,
  freeGrams: freeKg * 1000,
});
const UNTOUCHED = { goneGrams: 0, countedGrams: 0, lastFall: null };
const left = (part: number, isCounted = false) => ({ share: part * 1e9, isCounted });

// biome-ignore format: it reads as a table
test.for([
  ['a fall when all is left',             of(200, 55_000),    of(-40, -12_000),  left(1),       of(-40, -12_000)],
  ['a fall when none is left',            of(20, 1000),       of(-10, -2500),    left(0),       of(-10, -500)],
  ['a fall of more than is left',         of(4, 1000),        of(-10, -2500),    left(0.1),     of(-4, -1000)],
  ['a fall that empties a dearer stock',  of(10, 3000),       of(-10, -2500),    left(0),       of(-10, -3000)],
  ['a fall of weight that came free',     of(990, 24_750, 891), of(-900, 0, -900), left(0.99),  of(-900, -2250, -891)],
  ['a rise into an empty depot',          of(0, 0),           of(10, 2500),      left(0),       of(10, 2500)],
  ['a fall to nothing, after a count',    of(60, 15_000),     of(-100, -25_000), left(0.6, true), of(0, 0)],
  ['free weight that a count vouched for', of(50_001, 8000, 50_000), of(-50_000, 0, -50_000), left(1, true), of(0, 0)],
] as const)('a corrected receipt: %s', ([, held, change, standing, taken]) => {
  expect(absorb(held, change, UNTOUCHED, standing).taken).toEqual(taken);
});

test('a rise first makes up for what a fall could not take, and a whole mending gives back what it took', () => {
  const { memory } = absorb(of(4, 1200), of(-10, -2500), UNTOUCHED, left(0));
  expect(memory.goneGrams).toBe(6000);
  const mend = (kg: number) => absorb(of(0, 0), of(kg, kg * 250), memory, left(0));
  expect(mend(2)).toMatchObject({ taken: of(0, 0), memory: { goneGrams: 4000 } });
  expect(mend(7)).toMatchObject({ taken: of(1, 250), memory: { goneGrams: 0 } });
  expect(mend(10)).toMatchObject({ taken: of(4, 1200), memory: { goneGrams: 0 } });
});
