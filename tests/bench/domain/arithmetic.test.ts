import { expect, it } from 'vitest';
import { readOptions } from '../options.ts';
import { growthPercent, isMet, lateRise, percentile, tableOf } from './figures.ts';
import { cutStencil } from './stencil.ts';

it('takes a percentile by nearest rank, in numeric order', () => {
  const hundred = Array.from({ length: 100 }, (_, index) => 100 - index);
  expect([50, 95, 100].map((percent) => percentile(hundred, percent))).toEqual([50, 95, 100]);
  expect(percentile([9, 80, 700], 95)).toBe(700);
  expect(() => percentile([], 95)).toThrow('at least one sample');
});

it('tells a leak from a heap that warms up and is collected', () => {
  expect(lateRise([60, 80, 100, 110, 120, 120, 120, 150, 120, 120, 150, 120])).toBe(0);
  expect(lateRise(Array.from({ length: 12 }, (_, index) => 100 + 10 * index))).toBe(30);
});

it('judges a figure before rounding it, and shows a miss', () => {
  const share = { part: 'loads', measure: 'share', value: 0.39999, unit: '×', target: { atLeast: 0.4 } };
  const growth = { ...share, value: growthPercent(4, 6), target: { under: 50 } };
  const figures = [share, { ...share, value: 0.4 }, growth, { ...share, target: undefined }];
  expect(figures.map(isMet)).toEqual([false, true, false, null]);
  expect(tableOf([share]).split('\n')[1]).toBe('loads  share    0.4 ×   at least 0.4  MISSED');
});

it('copies documents so that they differ from the original and agree with each other', () => {
  const [bin, product] = ['019b5a00-1111-7000-8000-00000000000a', '019b5a00-2222-7000-8000-00000000000b'];
  const due = {
    _id: `${bin}:sale`,
    binId: bin,
    product,
    number: 'K7M2-9QXD',
    at: '2026-03-01T00:05:00.000Z',
  };
  expect(cutStencil(due, ['K7M2-9QXD'], new Set([product]))(2, { 'K7M2-9QXD': '0000-0002' })).toEqual({
    _id: '00000002-1111-7000-8000-00000000000a:sale',
    binId: '00000002-1111-7000-8000-00000000000a',
    product,
    number: '0000-0002',
    at: '2026-02-28T23:55:00.000Z',
  });
});

it('reads parts in their running order, and refuses what is out of bounds', () => {
  expect(readOptions(['soak', 'idle', '--users', '4'])).toMatchObject({
    parts: ['idle', 'soak'],
    users: 4,
    seconds: 30,
  });
  expect(() => readOptions(['--seconds', '0'])).toThrow('--seconds must be a whole number from 1 to 120.');
  expect(() => readOptions(['lodes'])).toThrow('There is no part "lodes"');
});
