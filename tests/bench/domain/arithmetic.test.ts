import { expect, it } from 'vitest';
import { readOptions } from '../options.ts';
import { growthPercent, isMet, lateRise, percentile, tableOf } from './figures.ts';
import { comparisonOf } from './rounds.ts';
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

it('compares two commits round by round, and shows both sides of the middle round', () => {
  const run = (perSecond) => ({ count: 1, perSecond, restedPerSecond: perSecond, cpuMs: [] });
  const rounds = (...rates) =>
    rates.map((rate) => ({ floor: run(1000), tunlo: run(rate), otherStackPercent: 1 }));
  const load = { name: 'sale', leavesMessages: false };
  const readings = comparisonOf(load, rounds(90, 100, 160), rounds(100, 200, 200), 'v1');
  expect(Object.fromEntries(readings.map(({ measure, value }) => [measure.trim(), value]))).toMatchObject({
    sale: 160,
    'sale at v1': 200,
    'sale, ratio to v1': 0.8,
    'in round 1': 0.9,
    'in round 2': 0.5,
  });
});

it('clones documents so that they differ from the original and agree with each other', () => {
  const [bin, product] = ['019b5a00-1111-7000-8000-00000000000a', '019b5a00-2222-7000-8000-00000000000b'];
  const due = {
    _id: `${bin}:sale`,
    binId: bin,
    product,
    number: 'K7M2-9QXD',
    at: '2026-03-01T00:05:00.000Z',
    storedAt: new Date(0),
  };
  expect(cutStencil(due, ['K7M2-9QXD'], new Set([product]))(2, { 'K7M2-9QXD': '0000-0002' })).toEqual({
    _id: '00000002-1111-7000-8000-00000000000a:sale',
    binId: '00000002-1111-7000-8000-00000000000a',
    product,
    number: '0000-0002',
    at: '2026-02-28T23:55:00.000Z',
    storedAt: new Date(0),
  });
});

it('reads parts in their running order, and refuses what is out of bounds', () => {
  expect(readOptions(['soak', 'idle', '--users', '4'])).toMatchObject({
    parts: ['idle', 'soak'],
    users: 4,
    seconds: 30,
  });
  expect(() => readOptions(['--seconds', '0'])).toThrow('--seconds must be a whole number from 1 to 120.');
  expect(readOptions(['--against', 'v1'])).toMatchObject({ parts: ['loads'], against: 'v1' });
  expect(() => readOptions(['idle', '--against', 'v1'])).toThrow('--against compares the loads');
  expect(() => readOptions(['lodes'])).toThrow('There is no part "lodes"');
});
