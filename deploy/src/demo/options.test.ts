import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readDemoOptions } from './options.ts';

test('an empty setting is an unset one', () => {
  const options = readDemoOptions([], { PORT: '', TUNLO_DATA: '', MONGODB_URL: '' });
  expect(options).toMatchObject({ port: 4000, dataFolder: resolve('.tunlo'), replicas: {} });
});

test('scales may be repeated or joined by commas', () => {
  expect(readDemoOptions(['cart=3', 'bff=2, auth=2'], {}).replicas).toEqual({ cart: 3, bff: 2, auth: 2 });
});

test.each([
  [[], { PORT: 'http' }, 'PORT must be a whole number from 1 to 65534, not "http"'],
  [[], { PORT: '65535' }, 'PORT must be'],
  [[], { PORT: '0' }, 'PORT must be'],
  [[], { MONGODB_URL: 'localhost:27017' }, 'MONGODB_URL must begin with mongodb://'],
  [[], { NATS_URL: 'http://localhost' }, 'NATS_URL must begin with nats://'],
  [['mongodb=2'], {}, 'name is one of auth, catalogue'],
  [['cart'], {}, 'The N of --scale cart=N must be'],
  [['cart=1.5'], {}, 'The N of --scale cart=N must be'],
  [['cart=17'], {}, 'from 1 to 16'],
])('%j with %j is refused with the cause', (scales, env, message) => {
  expect(() => readDemoOptions(scales, env)).toThrow(message);
});
