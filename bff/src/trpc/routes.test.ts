import { EventEmitter, on } from 'node:events';
import { MAX_UPLOAD_BODY_BYTES } from '@tunlo/contracts/catalogue/api';
import { createServer } from '@tunlo/service-kit/http/server';
import { createLog } from '@tunlo/service-kit/log';
import { expect, onTestFinished, test } from 'vitest';
import type { Edge } from '../edge.ts';
import { sendError } from '../http/errors.ts';
import { BODY_LIMIT_BYTES, trpcRoutes } from './routes.ts';

const products = Array.from({ length: 200 }, (_, index) => ({ name: `Product ${index}` }));

/** The routes over a socket, for a caller with this staff role. */
async function serve(staff: string | null = null, level = 'error') {
  const logged = [];
  const changes = new EventEmitter();
  const catalogue = {
    previewImport: async ({ csv }) => csv.length,
    listProducts: () => Promise.reject(new Error('a secret cause')),
  };
  const log = createLog('bff', level, { write: (line) => logged.push(JSON.parse(line)) });
  const app = createServer({ log, bodyLimit: BODY_LIMIT_BYTES, isReady: async () => true });
  app.setErrorHandler(sendError);
  await app.register(trpcRoutes, {
    settings: { PUBLIC_URL: 'https://tunlo.example' },
    clients: { as: () => ({ catalogue }) },
    signIns: { of: async () => ({ caller: { staff } }) },
    limitUser: async () => undefined,
    catalogue: { read: async () => ({ active: products }) },
    live: { listen: (_caller, signal) => on(changes, 'change', { signal }) },
  } as unknown as Edge);
  const url = `${await app.listen({ host: '127.0.0.1', port: 0 })}/trpc`;
  onTestFinished(() => {
    app.server.closeAllConnections();
    return app.close();
  });
  const post = (path: string, body?: BodyInit, headers = {}) =>
    fetch(`${url}/${path}`, {
      method: 'POST',
      body,
      duplex: 'half',
      headers: { 'content-type': 'application/json', ...headers },
    });
  return { url, post, logged, changes };
}

test.each([
  ['gzip, br', 'gzip'],
  ['identity', null],
])('a list asked for with an Accept-Encoding of %s comes as %s', async (accepted, encoding) => {
  const { post } = await serve();
  const reply = await post('catalogue.list', undefined, { 'accept-encoding': accepted });
  expect(reply.headers.get('content-encoding')).toBe(encoding);
  expect(reply.headers.get('cache-control')).toBe('no-store');
  expect(await reply.json()).toEqual({ result: { data: products } });
});

test('a live update arrives while its stream is still open', async () => {
  const { url, changes } = await serve();
  const reply = await fetch(`${url}/live.changes`, { headers: { 'accept-encoding': 'gzip' } });
  expect(reply.headers.get('content-encoding')).toBeNull();
  changes.emit('change', 'bin');
  let received = '';
  for await (const text of reply.body.pipeThrough(new TextDecoderStream())) {
    received += text;
    if (received.includes('bin')) break;
  }
  expect(received).toContain('data: ["bin"]');
});

test.each([
  ['operator', 'operator.products.previewImport', BODY_LIMIT_BYTES, 200],
  ['operator', 'operator.products.previewImport', MAX_UPLOAD_BODY_BYTES, 413],
  ['operator', 'bin.setLine', BODY_LIMIT_BYTES, 413],
  ['clerk', 'operator.products.previewImport', BODY_LIMIT_BYTES, 403],
])('the %s who sends %s a file of %i bytes is answered %i', async (staff, path, bytes, status) => {
  const { post } = await serve(staff);
  expect((await post(path, JSON.stringify({ csv: 'x'.repeat(bytes) }))).status).toBe(status);
});

test('an upload of unstated length is read for an operator alone', async () => {
  const { post } = await serve('clerk');
  const reply = await post('operator.products.previewImport', new Blob(['{}']).stream());
  expect([reply.status, await reply.json()]).toEqual([403, { error: expect.any(String) }]);
});

test.each(['multipart/form-data; boundary=x', 'Multipart/Form-Data; boundary=x', 'text/plain'])(
  'a body of %s reaches no procedure',
  async (type) => {
    const { post } = await serve('operator');
    for (const path of ['session.logout', 'operator.products.previewImport']) {
      const reply = await post(path, '--x--', { 'content-type': type });
      expect([reply.status, await reply.json()]).toEqual([400, { error: expect.any(String) }]);
    }
  },
);

test('a call that is forbidden is logged', async () => {
  const { post, logged } = await serve('clerk', 'info');
  await post('operator.products.previewImport', '{}');
  expect(logged.at(-1)).toMatchObject({
    route: 'operator.products.previewImport',
    address: '127.0.0.1',
    refusal: 'common.forbidden',
  });
});

test('a fault is logged with its cause, which the caller is not told', async () => {
  const { post, logged } = await serve('operator');
  const reply = await post('operator.products.list');
  expect(reply.status).toBe(500);
  expect(await reply.text()).not.toContain('secret');
  expect(logged).toMatchObject([{ procedure: 'operator.products.list', err: { message: 'a secret cause' } }]);
});
