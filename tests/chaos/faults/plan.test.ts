import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  canStrike,
  chooseFaults,
  deleteStore,
  kill,
  nameOf,
  onlyFaults,
  pause,
  planRounds,
  provider,
} from './plan.ts';

const processes = ['mongodb', 'nats', 'sandbox', 'bff', 'cart', 'settlement', 'settlement-2'];
const seeds = fc.nat();
const quickly = { seed: 1, numRuns: 25 };

test('fifty faults hold every kind, whatever the seed', () => {
  const everyKind = [
    ...processes.map((name) => `kill -9 ${name}`),
    ...['settlement frozen for 12 s', 'nats frozen for 60 s', 'NATS store deleted', 'poison event'],
    ...['provider: down', 'provider: lose-reply', 'provider: reverse'],
  ];
  const property = fc.property(seeds, (seed) => {
    const names = chooseFaults(seed, 50, processes).map(nameOf);
    expect(names).toHaveLength(50);
    expect(new Set(names)).toEqual(new Set(everyKind));
    expect(names.lastIndexOf('nats frozen for 60 s')).toBeLessThan(25);
  });
  fc.assert(property, quickly);
});

test('a primary is lost only where there are other nodes, and may be all that is tried', () => {
  const [killed, frozen] = ['killed', 'frozen'].map((how) => `primary ${how} until another is elected`);
  const onThreeNodes = processes.filter((name) => name !== 'mongodb');
  expect(chooseFaults(1, 50, onThreeNodes).map(nameOf)).toEqual(expect.arrayContaining([killed, frozen]));
  expect(onlyFaults('primary', 3, onThreeNodes).map(nameOf)).toEqual([killed, frozen, killed]);
  expect(() => onlyFaults('primary', 3, processes)).toThrow('--only must be part of one of: kill -9 bff');
});

test('a seed fixes the plan, in whatever order the processes started', () => {
  expect(chooseFaults(7, 50, processes.toReversed())).toEqual(chooseFaults(7, 50, processes));
  expect(chooseFaults(8, 50, processes)).not.toEqual(chooseFaults(7, 50, processes));
});

test('the rounds share out every sale, and strike before their own are over', () => {
  const counts = fc.integer({ min: 1, max: 60 });
  const property = fc.property(seeds, counts, fc.nat(2000), (seed, faults, spare) => {
    const rounds = planRounds(seed, chooseFaults(seed, faults, processes), 2 * faults + spare);
    expect(rounds.reduce((sum, { sales }) => sum + sales, 0)).toBe(2 * faults + spare);
    expect(rounds.filter(({ sales, strikeAfter }) => strikeAfter < 1 || strikeAfter >= sales)).toEqual([]);
  });
  fc.assert(property, quickly);
});

test('faults overlap unless one would hide another', () => {
  expect(canStrike(kill('cart'), [pause('settlement'), deleteStore])).toBe(true);
  expect(canStrike(kill('settlement'), [pause('settlement')])).toBe(false);
  expect(canStrike(provider('reverse'), [pause('nats')])).toBe(false);
});
