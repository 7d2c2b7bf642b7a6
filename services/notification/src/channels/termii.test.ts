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
  [200, '{"message_id":null}', /^AccountRefused: .*termiiOther/],
  [401, '{"message":"Wrong number of characters"}', /^AccountRefused: .*termiiKey/],
  [400, '{"message":"Insufficient balance"}', /^AccountRefused: .*termiiWallet/],
  [404, '{"message":"ApplicationSenderId not found"}', /^AccountRefused: .*termiiSender/],
  [403, '{"message":"No DND route is set up for this number"}', /^AccountRefused: .*termiiRoute/],
  [400, '{"message":"Bad request","api_key":"secret-key"}', /^AccountRefused: [\w ]+\(termiiOther\)$/],
  [400, '{"message":"Invalid phone number"}', /^Undeliverable: Termii answered 400 and refused the number$/],
  [429, '', /^Error: Termii answered 429$/],
  [502, '<html>', /^Error: Termii answered 502$/],
])('reads %i %s', async (status, body, outcome) => {
  answer = { status, body };
  expect(await texter.send('+2348031234567', 'Hello').then(() => 'sent', String)).toMatch(outcome);
});

it.each([
  ['{"balance":"12.5","data":[{"sender_id":"Tunlo","status":"unblock"}]}', [true, true]],
  ['{"balance":0,"content":[{"sender_id":"Tunlo","status":"active"}]}', [false, true]],
  ['{"balance":9,"content":[{"sender_id":"Other","status":"active"}]}', [true, false]],
  ['<html>', [false, false]],
])('checks the wallet and the sender id in %s', async (body, verdicts) => {
  answer = { status: 200, body };
  expect((await texter.check()).map(({ ok }) => ok)).toEqual(verdicts);
});
