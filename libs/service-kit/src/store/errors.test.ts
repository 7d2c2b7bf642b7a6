import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { mongo } from 'mongoose';
import { expect, test } from 'vitest';
import { isOutage } from './errors.ts';

test('writing to a connection that the server has ended is an outage, and a mistake in the code is not', async () => {
  const server = createServer((socket) => socket.end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const socket = connect((server.address() as AddressInfo).port, '127.0.0.1');
  await once(socket.resume(), 'close');
  server.close();

  const failure = await new Promise((resolve) => socket.write('late', resolve));
  expect(failure).toMatchObject({ message: 'This socket has been ended by the other party' });
  expect([failure, new TypeError('x is not a function')].map(isOutage)).toEqual([true, false]);
});

test.each([
  ['Interrupted', 11601, true],
  ['TransactionExceededLifetimeLimitSeconds', 290, true],
  ['DuplicateKey', 11000, false],
])('after a primary is lost, a bare %s (%i) is an outage: %s', (message, code, outage) => {
  expect(isOutage(new mongo.MongoServerError({ message, code }))).toBe(outage);
});
