import { refuseCommonly } from '@tunlo/contracts/refusal';
import { expect, test } from 'vitest';
import { ttlCache } from './ttl-cache.ts';

function setUp() {
  const loads = [];
  const clock = { ms: 0 };
  const cache = ttlCache(
    () => new Promise((resolve, reject) => loads.push({ resolve, reject })),
    4000,
    () => clock.ms,
  );
  return { cache, loads, clock };
}

test('readers share one load until its time is up', () => {
  const { cache, clock } = setUp();
  const first = cache.read();
  clock.ms = 3999;
  expect(cache.read()).toBe(first);
  clock.ms = 4000;
  expect(cache.read()).not.toBe(first);
});

test('a load that began before a change never stands for the one after it', async () => {
  const { cache, loads } = setUp();
  const before = cache.read();
  cache.clear();
  const after = cache.read();
  loads[1].resolve('new');
  loads[0].resolve('old');
  await Promise.all([before, after]);
  expect(await cache.read()).toBe('new');

  cache.clear();
  const duringOutage = cache.read();
  loads[2].reject(refuseCommonly('unavailable'));
  expect(await duringOutage).toBe('new');
});

test('with nothing to fall back on, a failure is passed on and not kept', async () => {
  const { cache, loads } = setUp();
  const failed = cache.read();
  loads[0].reject(refuseCommonly('unavailable'));
  await expect(failed).rejects.toThrow('common.unavailable');
  const retried = cache.read();
  loads[1].resolve('back');
  expect(await retried).toBe('back');
});
