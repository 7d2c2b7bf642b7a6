import { mutation, returns } from '@tunlo/contracts/procedure';
import { gathering } from '@tunlo/service-kit/gathering';
import { defineService } from '@tunlo/service-kit/kit';
import { serviceSettings } from '@tunlo/service-kit/settings';
import { openCopies } from '@tunlo/service-kit/store/copies';
import { afterAll, beforeAll, expect, it } from 'vitest';
import * as z from 'zod';
import { startWorld, type TestService, type World } from './world.ts';

const poll = { hasWork: false, looks: 0, runs: 0 };

const batcher = defineService({
  name: 'catalogue',
  settings: serviceSettings,
  api: {
    countDown: mutation({ access: 'public', input: z.array(z.number()), output: returns<number[][]>() }),
    offer: mutation({ access: 'public', input: z.array(z.number()), output: returns<unknown>() }),
  },
  wire({ db, transact }) {
    const notes = openCopies(db, 'notes');
    return {
      handlers: {
        async countDown(numbers) {
          const rounds: number[][] = [];
          const gather = gathering<number>(async (items, transaction) => {
            rounds.push(items);
            gather(transaction, ...items.filter((item) => item > 1).map((item) => item - 1));
          });
          await transact(async (transaction) => {
            for (const number of numbers) gather(transaction, number);
          });
          return rounds;
        },
        async offer(versions) {
          const offers = await transact(() =>
            notes.putAll(versions.map((version) => ({ id: 'note', version }))),
          );
          const told = offers.map(({ kept, before }) => [kept, before?.version ?? null]);
          return { told, stored: await notes.get('note') };
        },
      },
      jobs: [
        {
          name: 'poll',
          everyMs: 10,
          hasWork: async () => ++poll.looks > 0 && poll.hasWork,
          run: async () => void poll.runs++,
        },
      ],
    };
  },
});

let world: World;
let service: TestService<typeof batcher.api>;

beforeAll(async () => {
  world = await startWorld();
  service = await world.start(batcher);
});
afterAll(() => world.stop());

it('handles what a transaction gathers at once, and what that gathers in a further round', async () => {
  expect(await service.as(null).countDown([1, 3, 2])).toEqual([[1, 3, 2], [2, 1], [1]]);
});

it('keeps the latest of many snapshots, and answers for each as if it had come alone', async () => {
  expect(await service.as(null).offer([2, 1, 3, 3])).toEqual({
    told: [
      [true, null],
      [false, 2],
      [true, 2],
      [false, 3],
    ],
    stored: { id: 'note', version: 3 },
  });
  expect(await service.as(null).offer([2])).toEqual({
    told: [[false, 3]],
    stored: { id: 'note', version: 3 },
  });
});

it('runs a job on its timer only when it has work, and whenever it is woken', async () => {
  await service.runJob('poll');
  const { looks, runs } = poll;
  await expect.poll(() => poll.looks).toBeGreaterThan(looks + 3);
  expect(poll.runs).toBe(runs);
  await service.runJob('poll');
  expect(poll.runs).toBe(runs + 1);
  poll.hasWork = true;
  await expect.poll(() => poll.runs).toBeGreaterThan(runs + 1);
});
