import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { banks } from '@tunlo/nigeria/banks';
import { createLog } from '@tunlo/service-kit/log';
import { expect, onTestFinished, test } from 'vitest';
import { cacheBanks } from './bank-list.ts';
import { paystackProvider } from './paystack.ts';
import { CallPaused, type Gateway, KeyRefused, ProviderUnavailable } from './provider.ts';

const to = { accountName: 'Ada', accountNumber: '0123456785', bankCode: '058' };
const order = { reference: 'reference-number-1', amountKobo: 100_00, to };

async function paystackThat(answer: RequestListener, timeoutMs = 20_000) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const gateway = paystackProvider({ url, secretKey: 'test-secret', timeoutMs }).gateway as Gateway;
  onTestFinished(async () => {
    await gateway.close();
    server.close();
  });
  return gateway;
}

const answering =
  (status: number, body: unknown): RequestListener =>
  (request, response) => {
    if (request.url === '/transferrecipient')
      response.end('{"status":true,"data":{"recipient_code":"RCP_1"}}');
    else response.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body));
  };

test.each([
  ['success', { kind: 'paid', feeKobo: 0 }],
  ['blocked', { kind: 'unpaid', cause: 'stopped', detail: 'No account ***' }],
  ['received', null],
  ['a status from the future', null],
])('reads the status %s', async (status, outcome) => {
  const data = { reference: 'r', amount: 1, status, gateway_response: 'No account 0123456785' };
  const gateway = await paystackThat(answering(200, { status: true, data }));
  expect((await gateway.find('r'))?.outcome).toEqual(outcome);
});

test.each([
  [404, '<html>Not Found</html>'],
  [401, { status: false, message: 'Invalid key' }],
  [200, { status: true, data: { status: 'success' } }],
  [500, { status: false }],
])('takes HTTP %i with %j as no answer, never as no transfer', async (status, body) => {
  const gateway = await paystackThat(answering(status, body));
  await expect(gateway.find('r')).rejects.toThrow(ProviderUnavailable);
});

test.each([
  [
    200,
    [null, { name: 'No code' }, { name: 'Ada MFB', code: 'MFB1' }],
    [...banks.slice(0, 4), { code: 'MFB1' }],
  ],
  [200, [], banks],
  [502, [], banks],
])('asks once for the banks when the answer is HTTP %i with %j', async (status, data, expected) => {
  let calls = 0;
  const gateway = await paystackThat((request, response) => {
    calls += 1;
    answering(status, { status: true, data })(request, response);
  });
  const list = cacheBanks({ name: 'paystack', gateway }, createLog('settlement', 'silent'));
  expect([...(await Promise.all([list(), list()])), await list()]).toMatchObject([
    expected,
    expected,
    expected,
  ]);
  expect(calls).toBe(1);
});

test('gives up on a reply that never comes', async () => {
  const gateway = await paystackThat((request) => request.resume(), 50);
  await expect(gateway.send(order)).rejects.toThrow(ProviderUnavailable);
});

test.each([
  [{ code: 'duplicate_transfer_reference' }, 'taken'],
  [{ message: 'Please provide a unique reference' }, 'taken'],
  [{ message: 'Your balance is not enough to fulfil this request' }, 'lowBalance'],
  [{ message: 'You cannot initiate third party payouts' }, 'noTransfers'],
  [{ message: 'Account number is invalid' }, 'badAccount'],
  [{ message: 'Cannot resolve account' }, 'unresolved'],
  [{ message: 'The amount is above your limit' }, 'refused'],
])('reads the refusal %j as %s', async (refusal, result) => {
  const gateway = await paystackThat(answering(400, { status: false, ...refusal }));
  expect(await gateway.send(order)).toMatchObject({ result });
});

test('pauses a call for as long as its 429 asks, and no other', async () => {
  const calls: string[] = [];
  const gateway = await paystackThat((request, response) => {
    calls.push(`${request.method} ${request.url?.split('?')[0]}`);
    const isLimited = request.url === '/transfer' || request.url?.includes('verify');
    if (isLimited) response.writeHead(429, { 'x-ratelimit-reset': '60' }).end();
    else answering(200, { status: true, data: [] })(request, response);
  });
  for (const reference of ['one', 'two']) {
    await expect(gateway.find(reference)).rejects.toThrow(CallPaused);
    await expect(gateway.send({ ...order, reference })).rejects.toThrow(CallPaused);
  }
  await gateway.list({}, null);
  expect(calls).toEqual([
    'GET /transfer/verify/one',
    'POST /transferrecipient',
    'POST /transfer',
    'GET /transfer',
  ]);
});

test.each([
  [401, '<html>Unauthorized</html>', KeyRefused],
  [403, { status: false, message: 'Forbidden' }, KeyRefused],
  [400, { status: false, message: 'Your IP address is not allowed to make this call' }, KeyRefused],
  [429, { status: false, message: 'Test mode daily limit of 3 live bank resolves exceeded.' }, CallPaused],
  [400, { status: false, message: 'Daily limit of account look-ups exceeded' }, ProviderUnavailable],
  [422, { status: false, type: 'processor_error', message: 'No such account' }, ProviderUnavailable],
  [400, { status: false, message: 'The account could not be resolved at this time' }, ProviderUnavailable],
])('takes HTTP %i with %j as no answer about an account', async (status, body, failure) => {
  const gateway = await paystackThat(answering(status, body));
  await expect(gateway.holderOf(to)).rejects.toThrow(failure);
});

test('loses no transfer or balance to a row in an unknown shape', async () => {
  const transfer = { reference: 'r', amount: 1, status: 'pending' };
  const data = [
    null,
    { reference: null },
    transfer,
    { currency: 'USD', balance: 0.5 },
    { currency: 'NGN', balance: 7 },
  ];
  const gateway = await paystackThat(answering(200, { status: true, data }));
  expect((await gateway.list({}, null)).items).toMatchObject([{ reference: 'r' }]);
  expect(await gateway.balanceKobo()).toBe(7);
});

test('registers an account once, and again if Paystack has dropped it, under the same reference', async () => {
  const calls: string[] = [];
  const registered = new Set<string>();
  const gateway = await paystackThat(async (request, response) => {
    const { recipient, reference, account_number } = (await json(request)) as Record<string, string>;
    if (request.url === '/transferrecipient') {
      const code = `RCP_${calls.push(`register ${account_number}`)}`;
      registered.add(code);
      response.end(JSON.stringify({ status: true, data: { recipient_code: code } }));
    } else {
      calls.push(`${reference} to ${recipient}`);
      const status = registered.has(recipient);
      response.writeHead(status ? 200 : 400).end(JSON.stringify({ status, message: 'Recipient is invalid' }));
    }
  });
  const send = (reference: string, accountNumber = to.accountNumber) =>
    gateway.send({ ...order, reference, to: { ...to, accountNumber } });

  await send('one');
  await send('two');
  await send('three', '0000000017');
  registered.clear();
  expect(await send('four')).toEqual({ result: 'taken' });
  expect(calls).toEqual([
    ...['register 0123456785', 'one to RCP_1', 'two to RCP_1'],
    ...['register 0000000017', 'three to RCP_4'],
    ...['four to RCP_1', 'register 0123456785', 'four to RCP_7'],
  ]);
});
