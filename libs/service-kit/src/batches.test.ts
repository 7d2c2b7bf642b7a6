import { expect, test } from 'vitest';
import { inBatches } from './batches.ts';

test('what comes while a batch is handled makes up the next, up to the size', async () => {
  const handled: number[][] = [];
  const batches = inBatches<number>(3, async (batch) => {
    handled.push(batch);
    if (batch[0] === 1) batches.add(2, 3, 4, 5);
  });
  batches.add(1);
  await batches.flush();
  await batches.flush();
  expect(handled).toEqual([[1], [2, 3, 4], [5]]);
});

test('what is taken back is not handled', async () => {
  const handled: number[][] = [];
  const batches = inBatches<number>(2, async (batch) => void handled.push(batch));
  batches.add(1, 2, 3);
  expect(batches.takeWaiting()).toEqual([1, 2, 3]);
  batches.add(4);
  await batches.flush();
  expect(handled).toEqual([[4]]);
});
