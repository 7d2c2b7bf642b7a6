import { mongo } from 'mongoose';
import { expect, test } from 'vitest';
import { createLog } from '../log.ts';
import { deliveryHandler } from './deliveries.ts';

test('a backlog clears even when a full batch cannot commit in time', async () => {
  const handle = deliveryHandler({
    inbox: {
      types: new Map([['Sold', { version: 1 } as never]]),
      async handle(events) {
        if (events.length > 5) throw new mongo.MongoOperationTimeoutError('Timed out');
      },
    },
    parking: { park: () => expect.unreachable('An outage is no poison') },
    deferred: { keep: () => expect.unreachable('The event can be read') },
    consumedTypes: { ignorable: async () => [] },
    log: createLog('test', 'silent'),
  });
  const left = new Set(Array.from({ length: 32 }, (_, index) => `event-${index}`));
  await handle(
    [...left].map((id) => ({
      type: 'Sold',
      payload: JSON.stringify({ id, type: 'Sold', version: 1, at: new Date().toISOString(), data: null }),
      done: () => void left.delete(id),
      retryIn: expect.unreachable,
      giveUp: expect.unreachable,
    })),
  );
  expect([...left]).toEqual([]);
});
