import { expect, test } from 'vitest';
import { isUnlikely, weighLoad } from './weighing.ts';

const line = (productId: string, kg: number, naira: number) => ({
  productId,
  names: { en: productId },
  image: '',
  weightGrams: kg * 1000,
  amountKobo: naira * 100,
});
const lines = [line('pet', 900, 225_000), line('copper', 40, 320_000), line('pet', 60, 18_000)];

test('a shortfall is valued at the prices paid, and more of one material makes up for no other', () => {
  expect(weighLoad(lines, { pet: '1,000.5kg', copper: '0' })).toMatchObject([
    { soldGrams: 960_000, receivedGrams: 1_000_500, shortfallKobo: 0, problem: null },
    { soldGrams: 40_000, receivedGrams: 0, shortfallKobo: 32_000_000, problem: null },
  ]);
  expect(weighLoad(lines, { pet: '480' })[0]?.shortfallKobo).toBe(12_150_000);
});

test('a weight that is missing or unclear is a problem, never a zero', () => {
  expect(weighLoad(lines, { pet: '1,250' })).toMatchObject([
    { shortfallKobo: 0, problem: { code: 'common.weightAmbiguous' } },
    { shortfallKobo: 0, problem: { code: 'common.weightMissing' } },
  ]);
});

test.for([
  [25, '250', true],
  [25, '32', true],
  [25, '30', false],
  [25, '0', false],
  [0.125, '1.25', true],
  [0.125, '0.2', false],
] as const)('%d kg sold and %s kg received is unlikely: %s', ([kg, pet, unlikely]) => {
  expect(weighLoad([line('pet', kg, 100)], { pet }).map(isUnlikely)).toEqual([unlikely]);
});
