import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { authService } from '@tunlo/auth/service';
import { notificationService } from '@tunlo/notification/service';
import { type Sandbox, startSandbox } from '@tunlo/sandbox/sandbox';
import { settlementService } from '@tunlo/settlement/service';
import { closedAddress } from '@tunlo/testing/closed-address';
import { startWorld, type World } from '@tunlo/testing/world';
import { MINUTE_MS } from '@tunlo/units/time';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { examine } from './examine.ts';

const keys = { PAYSTACK_SECRET_KEY: 'sk_live_of_the_sandbox', TERMII_API_KEY: 'sms-key' };
let world: World;
let sandbox: Sandbox;
let env: Record<string, string | undefined>;
let takeWebhook: (webhook: { body: string; signature: string }) => Promise<void>;

/** Stands for the public address, and for a NATS monitor. */
const outside = createServer(async (request, response) => {
  if (request.url === '/varz')
    return response.end('{"version":"2.14.7","cluster":{},"jetstream":{"config":{"sync_always":true}}}');
  await takeWebhook({
    body: await text(request),
    signature: `${request.headers['x-paystack-signature']}`,
  }).then(
    () => response.end('{"received":true}'),
    () => response.writeHead(404).end(),
  );
});

async function doctor(changes = {}, recipients: string[] = []) {
  const findings = await examine({ ...env, ...changes }, recipients);
  return findings.map(({ verdict, subject, text }) => `${verdict} ${subject}: ${text}`).join('\n');
}

beforeAll(async () => {
  [world, sandbox] = await Promise.all([
    startWorld(),
    startSandbox(keys),
    once(outside.listen(0, '127.0.0.1'), 'listening'),
  ]);
  const outsideUrl = `http://127.0.0.1:${(outside.address() as AddressInfo).port}`;
  const settings = {
    ...keys,
    ...{ PAYOUT_PROVIDER: 'paystack', PAYSTACK_URL: sandbox.url, PUBLIC_URL: outsideUrl },
    ...{ TERMII_URL: sandbox.url, TERMII_SENDER: 'Tunlo', SMTP_URL: sandbox.smtpUrl },
    ...{ MAIL_FROM: 'hello@example.com', OPERATOR_EMAIL: 'ops@example.com', ADDRESS_LIMIT_PER_HOUR: '600' },
  };
  const [auth, settlement, notification] = await Promise.all([
    world.start(authService, settings),
    world.start(settlementService, { ...settings, SEAL_KEY: randomBytes(32).toString('base64') }),
    world.start(notificationService, settings),
  ]);
  await world.settled();
  takeWebhook = settlement.as(null).paystackWebhook;
  const { JWT_PRIVATE_KEY, MONGODB_URL } = world.environment;
  env = {
    ...{
      JWT_PRIVATE_KEY,
      MONGODB_URL,
      NATS_MONITOR_URLS: outsideUrl,
      CART_URLS: `http://${await closedAddress()}`,
    },
    ...{ AUTH_URLS: auth.url, SETTLEMENT_URLS: settlement.url, NOTIFICATION_URLS: notification.url },
  };
});
afterAll(async () => {
  await world.stop();
  await sandbox.stop();
  outside.close();
});

test('checks the providers through the services that hold their keys, goes on past one that is down, and sends nothing', async () => {
  const report = await doctor();
  for (const line of [
    /^mend Services: The cart service does not answer/m,
    /^ok Keys: .* auth, settlement and notification/m,
    /^mend Keys: In settlement, SEAL_KEY/m,
    /^ok Paystack: It accepts the key/m,
    /^ok Paystack: The balance is ₦1,000,000,000.00/m,
    /^ok Webhook/m,
    /^ok Clock: By Paystack's clock/m,
    /^ok MongoDB: A write is on disk/m,
    /^ok MongoDB: Writes wait for a majority/m,
    /^ok NATS: .* syncs each event/m,
    /^mend Staff: With 0 operators/m,
    /^ok Settings: ADDRESS_LIMIT_PER_HOUR/m,
    /^mend Settings: STAFF_DAILY_LIMIT_NAIRA is not set/m,
    /^mend Settings: PUBLIC_URL is http:/m,
    /^warning Settings: .*BFF_URLS/m,
    /^ok .*Termii/m,
    /^ok .*SMTP/m,
  ])
    expect(report).toMatch(line);
  expect(report).not.toMatch(/sk_live_of|sms-key/);
  expect([sandbox.messages(), sandbox.transfers()]).toEqual([[], []]);
});

test('sends one test message to each address or number given, and names one that is neither', async () => {
  const report = await doctor({}, [' Ada@example.com', '0803 123 4567', 'nobody']);
  expect(
    sandbox
      .messages()
      .map(({ to }) => to)
      .sort(),
  ).toEqual(['2348031234567', 'ada@example.com']);
  expect(report).toMatch(/^mend Messages: .*"nobody"/m);
});

test('names an empty float, a lost webhook, a wrong clock and a monitor that does not answer', async () => {
  sandbox.setBalance(0);
  takeWebhook = () => Promise.reject(new Error('No such path'));
  world.clock.advance(2 * MINUTE_MS);
  const report = await doctor({ NATS_MONITOR_URLS: `http://${await closedAddress()}` });
  expect(report).toMatch(/^mend Paystack: The balance is ₦0.00/m);
  expect(report).toMatch(/^mend Webhook: .*HTTP 404/m);
  expect(report).toMatch(/^mend Clock: By Paystack's clock, settlement is 1\d\d s ahead/m);
  expect(report).toMatch(/^mend Clock: By this machine's clock, auth is 1\d\d s ahead/m);
  expect(report).toMatch(/^mend NATS: .*--http_port/m);
});

test('names each provider that refuses our account', async () => {
  sandbox.setFaults({ transfer: 'bad-key', sms: 'bad-key', email: 'bad-key' });
  const report = await doctor();
  for (const setting of ['PAYSTACK_SECRET_KEY', 'TERMII_API_KEY', 'SMTP_URL'])
    expect(report).toMatch(new RegExp(`^mend .*${setting}`, 'm'));
});
