import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { freePort } from '@tunlo/local-servers/ports';
import { expect, onTestFinished, test } from 'vitest';
import { startBalancer } from './balancer.ts';

async function startReplica(handle) {
  const server = createServer(handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

async function balance(replicaPorts) {
  const port = await freePort();
  const balancer = await startBalancer(port, replicaPorts);
  onTestFinished(balancer.stop);
  return `http://127.0.0.1:${port}`;
}

const echo = (name) => async (request, response) => response.end(`${name} ${await text(request)}`);
const post = async (url) => (await fetch(url, { method: 'POST', body: '2.5 kg' })).text();

test('requests go to the replicas in turn', async () => {
  const url = await balance([await startReplica(echo('a')), await startReplica(echo('b'))]);
  expect([await post(url), await post(url)].sort()).toEqual(['a 2.5 kg', 'b 2.5 kg']);
});

test('a replica that is down is passed over, and the body arrives whole', async () => {
  const url = await balance([await freePort(), await startReplica(echo('b'))]);
  expect([await post(url), await post(url)]).toEqual(['b 2.5 kg', 'b 2.5 kg']);
});

test('a replica that drops the connection before taking the request is passed over', async () => {
  const stopping = createServer().on('connection', (socket) => socket.destroy());
  await once(stopping.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => stopping.close());
  const url = await balance([stopping.address().port, await startReplica(echo('b'))]);
  expect([await post(url), await post(url)]).toEqual(['b 2.5 kg', 'b 2.5 kg']);
});

test('a request that a replica took, and died on, is not sent to another', async () => {
  let taken = 0;
  const die = (request) => {
    taken += 1;
    request.socket.destroy();
  };
  const url = await balance([await startReplica(die), await startReplica(die)]);
  expect((await fetch(url, { method: 'POST', body: '2.5 kg' })).status).toBe(503);
  expect(taken).toBe(1);
});

test('with every replica down the answer is 503', async () => {
  expect((await fetch(await balance([await freePort()]))).status).toBe(503);
});

test('an event stream passes while it is open, and ends at the replica when the reader leaves', async () => {
  let closed: Promise<unknown> | undefined;
  const replica = await startReplica((_request, response) => {
    closed = once(response, 'close');
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: bin\n\n');
  });
  const reader = (await fetch(await balance([replica]))).body
    .pipeThrough(new TextDecoderStream())
    .getReader();
  expect((await reader.read()).value).toBe('data: bin\n\n');
  await reader.cancel();
  await closed;
});
