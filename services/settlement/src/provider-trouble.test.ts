import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { sign } from '@tunlo/sandbox/paystack/webhooks';
import { newCaller } from '@tunlo/testing/world';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@tunlo/units/time';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { type Market, type Person, refusal, SECRET_KEY, startMarket, why } from './market.fixtures.ts';

let market: Market;
let agent: Person;
let seller: Person;
let earlierAlerts: number;
let calls: string[];
/** Answers a call in the sandbox's place, or lets it through with `forward`. */
let intercept: Record<string, (forward: () => Promise<Response>) => Promise<Response>> = {};

const front = createServer(async (request, response) => {
  const { method, url = '', headers } = request;
  const body = (await text(request)) || undefined;
  const call = `${method} ${url.replace(/\?.*|\/tunlo-.*/, '')}`;
  calls?.push(call);
  const sent = {
    method,
    body,
    headers: { authorization: `${headers.authorization}`, 'content-type': 'application/json' },
  };
  const forward = async () =>
    market ? fetch(market.sandbox.url + url, sent) : Response.json({ status: true, data: [] });
  const answer = await (intercept[call]?.(forward) ?? forward());
  response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
});

const refusing =
  (status: number, body: object, headers = {}) =>
  async () =>
    Response.json({ status: false, ...body }, { status, headers });
const alerts = async () => (await market.alerts()).slice(earlierAlerts);
const verifications = () => calls.filter((call) => call === 'GET /transfer/verify').length;
const account = { bank: 'GTBank', accountNumber: '0123456785', accountName: 'Ada' };

beforeAll(async () => {
  await once(front.listen(0, '127.0.0.1'), 'listening');
  market = await startMarket({ PAYSTACK_URL: `http://127.0.0.1:${(front.address() as AddressInfo).port}` });
  agent = await market.agent();
});
beforeEach(async () => {
  intercept = {};
  market.sandbox.setFaults({ transfer: 'ok', webhook: 'ok' });
  await market.pass(10 * MINUTE_MS);
  seller = await market.person();
  earlierAlerts = (await market.alerts()).length;
  calls = [];
});
afterAll(async () => {
  await market.stop();
  front.close();
});

describe('a wrong key', () => {
  test('keeps the payouts, and alerts once for each outage', async () => {
    for (const round of [1, 2]) {
      market.sandbox.setFaults({ transfer: 'bad-key' });
      const sales = [await market.sell(seller, agent), await market.sell(seller, agent)];
      await market.pass(MINUTE_MS);
      const waiting = await market.dueOf(sales[0]);
      expect(waiting).toMatchObject({ status: 'paying', reason: why('delayed') });
      expect(await alerts()).toEqual(Array(round).fill('badKey'));
      expect((await market.operator().position()).attention[0]?.problem.code).toBe('settlement.alert.badKey');
      market.sandbox.setFaults({ transfer: 'ok' });
      await market.pass(MINUTE_MS);
      expect(await market.dueOf(sales[0])).toMatchObject({ status: 'paid', reference: waiting?.reference });
    }
    expect(market.transfersTo(seller)).toEqual(Array(4).fill([250_000, 'success']));
    expect((await market.operator().position()).attention).toEqual([]);
  });

  test('is no answer about an account, so none is saved', async () => {
    const user = market.as(newCaller());
    market.sandbox.setFaults({ transfer: 'bad-key' });
    for (const accountNumber of ['0000000000', '0123456785']) {
      await expect(user.addAccount({ ...account, accountNumber })).rejects.toMatchObject({
        ...refusal('cannotCheckAccounts'),
        kind: 'unavailable',
      });
    }
    expect(await user.accounts()).toEqual([]);
    expect(await alerts()).toEqual(['badKey']);
  });

  test('is found while nobody sells, and told of again the next day', async () => {
    market.sandbox.setFaults({ transfer: 'bad-key' });
    for (const ms of [0, HOUR_MS, DAY_MS]) {
      market.world.clock.advance(ms);
      await market.service().runJob('reversals');
    }
    expect(await alerts()).toEqual(['badKey', 'badKey']);
  });
});

test('a provider that is down alerts after ten minutes', async () => {
  market.sandbox.setFaults({ transfer: 'down' });
  await market.service().runJob('reversals');
  expect(await alerts()).toEqual([]);
  market.world.clock.advance(10 * MINUTE_MS);
  await market.service().runJob('reversals');
  expect(await alerts()).toEqual(['unreachable']);
});

test('a second empty float in one day alerts again, but a small payout that still passes ends nothing', async () => {
  for (const round of [1, 2]) {
    market.sandbox.setBalance(200_00);
    const large = await market.sell(seller, agent);
    expect(await market.statusOf(await market.sell(seller, agent, [['pet', 0.4, 250]]))).toBe('paid');
    await market.pass(MINUTE_MS);
    expect(await alerts()).toEqual(Array(round).fill('lowBalance'));
    market.sandbox.setBalance(1e11);
    await market.pass(MINUTE_MS);
    expect(await market.statusOf(large)).toBe('paid');
  }
});

test.each([
  [
    'a Starter business',
    { message: 'You cannot initiate third party payouts as a starter business' },
    ['noTransfers'],
  ],
  ["a processor's error", { type: 'processor_error', message: 'Failed' }, []],
])('a payout outlasts %s under its one reference', async (_name, body, expected) => {
  intercept['POST /transfer'] = refusing(400, body);
  const sale = await market.sell(seller, agent);
  await market.service().runJob('reversals');
  await market.pass(MINUTE_MS);
  intercept = {};
  await market.pass(MINUTE_MS);
  expect(await market.dueOf(sale)).toMatchObject({ status: 'paid', reference: expect.stringMatching(/-1$/) });
  expect(await alerts()).toEqual(expected);
});

test('an account that cannot be resolved is tried again by itself', async () => {
  intercept['POST /transferrecipient'] = refusing(400, { message: 'Cannot resolve account' });
  const sale = await market.sell(seller, agent);
  intercept = {};
  await market.pass(MINUTE_MS);
  expect(await market.statusOf(sale)).toBe('paid');
  expect(market.transfersTo(seller)).toEqual([[250_000, 'success']]);
});

describe('a pending transfer', () => {
  test('is read once, for its fee, when its webhook comes', async () => {
    market.sandbox.setFaults({ transfer: 'pending' });
    const sale = await market.sell(seller, agent);
    await expect.poll(() => market.statusOf(sale), { interval: 200 }).toBe('paid');
    expect((await market.operator().moneyOfSale(sale)).payouts).toMatchObject([{ feeKobo: 1000 }]);
    expect(verifications()).toBe(1);
  });

  test('is polled only once its webhook is late', async () => {
    market.sandbox.setFaults({ transfer: 'slow' });
    const sale = await market.sell(seller, agent);
    market.sandbox.setFaults({ transfer: 'ok' });
    await market.pass(2000);
    expect([await market.statusOf(sale), verifications()]).toEqual(['paying', 0]);
    await market.pass(15_000);
    expect([await market.statusOf(sale), verifications()]).toEqual(['paid', 1]);
  });

  test('is paid at once when its webhook overtakes the reply', async () => {
    market.sandbox.setFaults({ transfer: 'slow' });
    intercept['POST /transfer'] = async (forward) => {
      const reply = await forward();
      market.sandbox.setFaults({ transfer: 'ok' });
      const body = JSON.stringify({ event: 'transfer.success', data: market.sandbox.transfers()[0] });
      await market.as(null).paystackWebhook({ body, signature: sign(SECRET_KEY, body) });
      return reply;
    };
    expect(await market.statusOf(await market.sell(seller, agent))).toBe('paid');
  });
});

test('a limit on new recipients holds up no known payee or look-up, and spends no verification', async () => {
  await market.sell(seller, agent);
  const newcomer = await market.person();
  calls = [];
  intercept['POST /transferrecipient'] = refusing(429, {}, { 'x-ratelimit-reset': '120' });
  const waiting = await market.sell(newcomer, agent);
  await market.pass(3 * MINUTE_MS);
  expect(calls.filter((call) => call !== 'GET /transfer')).toEqual(['POST /transferrecipient']);
  expect(await market.statusOf(waiting)).toBe('paying');
  expect(await market.statusOf(await market.sell(seller, agent))).toBe('paid');
  expect(await market.as(seller).lookUpAccount(account)).toMatchObject({ accountName: 'IFE OKAFOR' });
});
