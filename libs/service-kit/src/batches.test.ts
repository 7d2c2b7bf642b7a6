import { expect, it } from 'vitest';
import { inBatches } from './batches.ts';

const forever = () => new Promise<void>(() => undefined);

it('handles the first item at once, gathers the rest while it rests, and stops resting when flushed', async () => {
  const handled: number[][] = [];
  const batches = inBatches<number>(3, async (batch) => void handled.push(batch), forever);
  batches.add(1);
  await batches.flush();
  batches.add(2, 3);
  batches.add(4, 5);
  expect(handled).toEqual([[1]]);
  await batches.flush();
  expect(handled).toEqual([[1], [2, 3, 4], [5]]);
});

it('ends a flush only when the batch in hand is done, and does not wait for what keeps coming', async () => {
  const finish: (() => void)[] = [];
  const batches = inBatches<number>(3, () => new Promise((resolve) => finish.push(resolve)), forever);
  batches.add(1);
  batches.add(2);
  let flushed = false;
  const flush = batches.flush().then(() => {
    flushed = true;
  });
  finish[0]?.();
  await expect.poll(() => finish).toHaveLength(2);
  batches.add(3);
  expect(flushed).toBe(false);
  finish[1]?.();
  await flush;
  expect(finish).toHaveLength(2);
});
