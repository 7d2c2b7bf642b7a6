import { mongo } from 'mongoose';
import { expect, test } from 'vitest';
import { createLog } from '../log.ts';
import { deliveryHandler } from './deliveries.ts';
import type { Inbox } from './inbox.ts';
import type { Parking } from './parking.ts';

test('a backlog clears even when a full batch cannot commit in time', async () => {
  const inbox: Inbox = {
    wants: () => true,
    read: (id) => ({ id, at: '', type: 'Sold', data: null, personId: undefined }),
    async handle(events) {
      if (events.length > 5) throw new mongo.MongoOperationTimeoutError('Timed out');
    },
  };
  const handle = deliveryHandler(inbox, {} as Parking, createLog('test', 'silent'));
  const left = new Set(Array.from({ length: 32 }, (_, index) => `event-${index}`));

  for (let round = 0; round < 10; round++) {
    const unsettled = new Set(left);
    await handle(
      [...left].map((payload) => ({
        type: 'Sold',
        personId: undefined,
        payload,
        done: () => void (unsettled.delete(payload) && left.delete(payload)),
        retryIn: () => void unsettled.delete(payload),
        giveUp: () => expect.unreachable('An outage is no poison'),
      })),
    );
    expect([...unsettled]).toEqual([]);
  }
  expect([...left]).toEqual([]);
});

test('an erasure is handled only after the events before it have committed', async () => {
  const transactions: string[][] = [];
  const inbox: Inbox = {
    wants: () => true,
    read: (type) => ({ id: type, at: '', type, data: null, personId: undefined }),
    handle: async (events) => void transactions.push(events.map(({ type }) => type)),
  };
  const settled = { done: () => undefined, retryIn: expect.unreachable, giveUp: expect.unreachable };
  const types = ['BinSold', 'BinVoided', 'UserErased', 'BinSold', 'UserErased', 'UserErased'];
  await deliveryHandler(
    inbox,
    {} as Parking,
    createLog('test', 'silent'),
  )(types.map((type) => ({ type, personId: undefined, payload: type, ...settled })));
  expect(transactions).toEqual([
    ['BinSold', 'BinVoided'],
    ['UserErased', 'BinSold'],
    ['UserErased'],
    ['UserErased'],
  ]);
});
