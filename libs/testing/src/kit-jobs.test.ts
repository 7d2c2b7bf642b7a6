import { defineService } from '@tunlo/service-kit/kit';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { writer } from './notes.fixtures.ts';
import { startWorld, type World } from './world.ts';

let world: World;

beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

it('runs a job on its timer only when it has work, and whenever it is woken', async () => {
  const poll = { hasWork: false, looks: 0, runs: 0 };
  const job = {
    name: 'poll',
    everyMs: 10,
    hasWork: async () => ++poll.looks > 0 && poll.hasWork,
    run: async () => void poll.runs++,
  };
  const service = await world.start(
    defineService({ ...writer, wire: (kit) => ({ ...writer.wire(kit), jobs: [job] }) }),
  );
  await service.runJob('poll');
  const { looks, runs } = poll;
  await expect.poll(() => poll.looks).toBeGreaterThan(looks + 3);
  expect(poll.runs).toBe(runs);
  await service.runJob('poll');
  expect(poll.runs).toBe(runs + 1);
  poll.hasWork = true;
  await expect.poll(() => poll.runs).toBeGreaterThan(runs + 1);
});

it('runs a job on one replica at a time, and again while it has more to do', async () => {
  let [left, atOnce, most] = [0, 0, 0];
  const working = defineService({
    ...writer,
    name: 'settlement',
    wire: (kit) => ({
      ...writer.wire(kit),
      jobs: [
        {
          name: 'count-down',
          everyMs: 60_000,
          async run() {
            most = Math.max(most, ++atOnce);
            await kit.db.collection('notes').findOne();
            atOnce--;
            left = Math.max(left - 1, 0);
            return left > 0 && 'more';
          },
        },
      ],
    }),
  });
  const replicas = await Promise.all([world.start(working), world.start(working)]);
  left = 20;
  await Promise.all(replicas.map((replica) => replica.runJob('count-down')));
  expect({ left, most }).toEqual({ left: 0, most: 1 });
});
