import { expect, test } from 'vitest';
import { absorb } from './absorb.ts';
import { JUST_ARRIVED as INTACT } from './since.ts';
import { NOTHING } from './stock.ts';

const of = (kg: number, naira: number, freeKg = 0) => ({
  weightGrams: kg * 1000,
  valueKobo: naira * 100,
  freeGrams: freeKg * 1000,
});
const UNTOUCHED = { goneGrams: 0, fallen: NOTHING, counted: NOTHING };
const SOME_LEFT = { ...INTACT, isIntact: false };
const found = (kg: number, naira: number) => ({ isIntact: true, isCounted: true, found: of(kg, naira) });

// biome-ignore format: it reads as a table
test.for([
  ['a fall when nothing has left',         of(200, 55_000),          of(-40, -12_000),        INTACT,               of(-40, -12_000)],
  ['a fall when some has left',            of(20, 1000),             of(-10, -2500),          SOME_LEFT,            of(-10, -500)],
  ['a fall of more than is left',          of(4, 1000),              of(-10, -2500),          SOME_LEFT,            of(-4, -1000)],
  ['a fall that empties a dearer stock',   of(10, 3000),             of(-10, -2500),          SOME_LEFT,            of(-10, -3000)],
  ['a fall of weight that came free',      of(1000, 25_000, 900),    of(-900, 0, -900),       INTACT,               of(-900, 0, -900)],
  ['a rise into an empty depot',           of(0, 0),                 of(10, 2500),            SOME_LEFT,            of(10, 2500)],
  ['a rise past what was sold',            of(5, 100),               of(30, 2500, 20),        SOME_LEFT,            of(30, 2500, 20)],
  ['a fall to nothing, after a count',     of(60, 15_000),           of(-100, -25_000),       found(-40, -10_000),  of(0, 0)],
  ['free weight, and a count under it',    of(90, 2250, 81),         of(-900, 0, -900),       found(-910, -22_750), of(0, 20_250, -81)],
  ['free weight, and a count over it',     of(110, 2750, 99),        of(-900, 0, -900),       found(-890, -22_250), of(0, 22_250, -89)],
  ['free weight that a count vouched for', of(50_001, 8000, 50_000), of(-50_000, 0, -50_000), found(0, 0),          of(0, 0)],
] as const)('a corrected receipt: %s', ([, held, change, since, taken]) => {
  expect(absorb(held, change, UNTOUCHED, since).taken).toEqual(taken);
});

test('a rise first makes up for what a fall could not take, and then gives back what it took', () => {
  const { memory } = absorb(of(4, 1200), of(-10, -2500), UNTOUCHED, SOME_LEFT);
  expect(memory.goneGrams).toBe(6000);
  const mend = (kg: number) => absorb(of(0, 0), of(kg, kg * 250), memory, SOME_LEFT);
  expect(mend(2)).toMatchObject({ taken: of(0, 0), memory: { goneGrams: 4000 } });
  expect(mend(7)).toMatchObject({ taken: of(1, 300), memory: { goneGrams: 0 } });
  expect(mend(10)).toMatchObject({ taken: of(4, 1200), memory: UNTOUCHED });
  expect(mend(12)).toMatchObject({ taken: of(6, 1700), memory: UNTOUCHED });
});
