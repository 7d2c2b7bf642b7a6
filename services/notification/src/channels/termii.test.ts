import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, expect, it } from 'vitest';
import { connectTermii } from './termii.ts';

let answer = { status: 200, body: '' };
const server = createServer((_, response) => response.writeHead(answer.status).end(answer.body));
await once(server.listen(0, '127.0.0.1'), 'listening');
const TERMII_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const texter = connectTermii({ TERMII_URL, TERMII_API_KEY: 'secret-key', TERMII_SENDER: 'Tunlo' });

afterAll(async () => {
  await texter.close();
  server.close();
});

it.each([
  [200, '{"message_id":3017544054459083819856413}', /^sent$/],
  [200, '{"message_id":"3017544054459"}', /^sent$/],
  [200, '{"message_id":null}', /^Undeliverable: Termii answered 200/],
  [
    400,
    '{"message":"Bad request","api_key":"secret-key"}',
    /^Undeliverable: Termii answered 400 and did not take the message$/,
  ],
  [429, '', /^Error: Termii answered 429$/],
  [502, '<html>', /^Error: Termii answered 502$/],
])('reads %i %s', async (status, body, outcome) => {
  answer = { status, body };
  expect(await texter.send('+2348031234567', 'Hello').then(() => 'sent', String)).toMatch(outcome);
});
