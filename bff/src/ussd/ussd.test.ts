import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { join } from 'node:path';
import { agentService } from '@tunlo/agent/service';
import { authService } from '@tunlo/auth/service';
import { cartService } from '@tunlo/cart/service';
import { everyDay } from '@tunlo/contracts/agent/week';
import { PhoneCodeIssued } from '@tunlo/contracts/auth/events';
import type { Caller } from '@tunlo/contracts/caller';
import { BinSold, DisputeChanged } from '@tunlo/contracts/cart/events';
import { ProductChanged } from '@tunlo/contracts/catalogue/events';
import { notificationService } from '@tunlo/notification/service';
import { startSandbox } from '@tunlo/sandbox/sandbox';
import { newId } from '@tunlo/service-kit/ids';
import { issuePhoneProof } from '@tunlo/service-kit/phone-proof';
import { requestsTotal } from '@tunlo/service-kit/telemetry/metrics';
import { useTracing } from '@tunlo/service-kit/telemetry/spans';
import { systemCaller } from '@tunlo/service-kit/tokens';
import { settlementService } from '@tunlo/settlement/service';
import { closedAddress } from '@tunlo/testing/closed-address';
import { startWorld } from '@tunlo/testing/world';
import { MINUTE_MS } from '@tunlo/units/time';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { startBff } from '../bff.ts';
import { pet } from '../catalogue/product.fixtures.ts';

const USSD_SECRET = 'the-gateways-secret';
const keys = { PAYSTACK_SECRET_KEY: 'test-secret', TERMII_API_KEY: 'test-key' };

const logged = vi.hoisted((): string[] => []);
vi.mock(import('@tunlo/service-kit/log'), async (original) => {
  const { createLog } = await original();
  return { createLog: (name) => createLog(name, 'trace', { write: (line) => void logged.push(line) }) };
});

/** No SMS can leave, and the catalogue is down. */
async function start() {
  const world = await startWorld();
  const sandbox = await startSandbox({ ...keys, LOG_LEVEL: 'silent' }, (webhook) =>
    settlement.as(null).paystackWebhook(webhook),
  );
  sandbox.setFaults({ sms: 'down' });
  const [auth, agents, cart, settlement, notification] = await Promise.all([
    world.start(authService, { USSD_SECRET }),
    world.start(agentService),
    world.start(cartService),
    world.start(settlementService, { ...keys, PAYOUT_PROVIDER: 'paystack', PAYSTACK_URL: sandbox.url }),
    world.start(notificationService, {
      ...{ ...keys, TERMII_URL: sandbox.url, TERMII_SENDER: 'Tunlo', SMTP_URL: sandbox.smtpUrl },
      ...{
        PUBLIC_URL: 'https://tunlo.example',
        MAIL_FROM: 'a@tunlo.example',
        OPERATOR_EMAIL: 'b@tunlo.example',
      },
    }),
  ]);
  await world.publish(ProductChanged, { product: pet });
  const settings = {
    ...world.environment,
    ...{ AUTH_URLS: auth.url, AGENT_URLS: agents.url, CART_URLS: cart.url, SETTLEMENT_URLS: settlement.url },
    ...{ NOTIFICATION_URLS: notification.url, CATALOGUE_URLS: `http://${await closedAddress()}` },
    ...{
      USSD_SECRET,
      PUBLIC_URL: 'https://tunlo.example',
      WEB_ROOT: join(import.meta.dirname, '../../../web'),
    },
  };
  return { world, sandbox, auth, agents, cart, settlement, settings, bff: await startBff(settings) };
}

let stack: Awaited<ReturnType<typeof start>>;
let agent: Awaited<ReturnType<typeof newUser>>;
let people = 0;
const newPhone = () => `+234803555${String(++people).padStart(4, '0')}`;

async function newUser({ proved = true } = {}) {
  const { auth, settlement, world } = stack;
  const [phone, password] = [newPhone(), 'tall palm kernel'];
  const { id: userId } = await auth.as(systemCaller).register({
    ...{ username: `user${people}`, email: `${people}@example.com`, password, phone },
    ...{ firstName: 'Ada', lastName: 'Eze', gender: 'female', address: '4 Market Road', state: 'Lagos' },
  });
  const caller: Caller = { userId, signInId: userId, staff: null };
  const account = await settlement
    .as(caller)
    .addAccount({ bank: 'GTBank', accountNumber: phone.slice(-10), accountName: 'Ada Eze' });
  if (proved) {
    await auth.as(caller).sendPhoneCode({ phone, password });
    const issued = (await auth.emitted(PhoneCodeIssued)).at(-1);
    await auth.as(caller).provePhone({ phone, code: world.sealer.open(issued?.sealedCode ?? '') });
  }
  return { ...caller, phone, account, cart: stack.cart.as(caller) };
}

async function newAgent({ verified = true, state = 'Kano', lga = 'Dala' } = {}) {
  const user = await newUser();
  await stack.agents.as(systemCaller).enrol({
    ...{
      userId: user.userId,
      verified,
      verificationMethod: 'NIN',
      verificationNumber: `5100000${user.phone.slice(-4)}`,
    },
    ...{ state, lga, streetAddress: '12 Allen Avenue', email: 'agent@example.com' },
    ...{ phoneNumber: user.phone, workingHours: everyDay(() => ({ status: '24hours' })) },
  });
  return user;
}

beforeAll(async () => {
  stack = await start();
  agent = await newAgent({ state: 'Lagos', lga: 'Ikeja' });
});
afterAll(async () => {
  await stack.bff.stop();
  await stack.world.stop();
  await stack.sandbox.stop();
});

function dial(phoneNumber: string, url = stack.bff.url) {
  const sessionId = newId();
  return async (text: string) => {
    const body = new URLSearchParams({ sessionId, phoneNumber, text });
    const response = await fetch(`${url}/ussd/${USSD_SECRET}`, { method: 'POST', body });
    expect([response.status, response.headers.get('content-type')]).toEqual([
      200,
      expect.stringMatching(/^text\/plain/),
    ]);
    return response.text();
  };
}

/** Through the BFF, as the agent. */
async function asAgent(path: string, body: object) {
  const headers = {
    'content-type': 'application/json',
    authorization: `Bearer ${stack.world.tokenFor(agent)}`,
  };
  const response = await fetch(`${stack.bff.url}/api${path}`, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

async function weigh(phone: string, kg: number, more = {}): Promise<string> {
  const { body } = await asAgent('/walk-ins', {
    phone_number: phone,
    items: [{ product: 'pet', quantity: kg }],
    ...more,
  });
  return body.id;
}

const buy = async (binId: string) => (await asAgent(`/walk-ins/${binId}/sell`, {})).status;

async function validatedFor(seller: typeof agent, by = agent): Promise<string> {
  await seller.cart.setLine({ productId: 'pet', weightGrams: 10_000 });
  const { id: binId } = await seller.cart.submit({ agentId: by.userId });
  await by.cart.validate({ binId, cashOffered: true });
  return binId;
}

async function otherBff(settings: Record<string, string>): Promise<string> {
  const bff = await startBff({ ...stack.settings, ...settings });
  onTestFinished(bff.stop);
  return bff.url;
}

test("with SMS down, a walk-in's yes lets the agent buy, and the transfer is paid", async () => {
  const phone = newPhone();
  const binId = await weigh(phone, 40, { bank_name: 'GTBank', account_number: '0123456785' });
  expect(await buy(binId)).toBe(409);
  const call = dial(phone);
  expect(await call('3')).toMatch(
    /^CON My sale\nuser1: 40 kg, NGN 10,000.00\n1 Sell, pay \w+ .*6785\n3 Weights/,
  );
  expect(await call('3*1')).toContain('END You accepted NGN 10,000.00');
  expect(await agent.cart.bin({ binId })).toMatchObject({
    status: 'validated',
    walkIn: { code: 'unsent', agreedUntil: expect.any(String) },
  });
  expect(await dial(phone)('3')).toContain('You said yes');

  expect(await buy(binId)).toBe(200);
  expect((await agent.cart.bin({ binId })).walkIn).toMatchObject({ noCode: null });
  expect(await call('3*1')).toContain('END Sold. NGN 10,000.00 goes to GTBank 6785');
  await expect.poll(() => dial(phone)('4')).toMatch(/\n1 NGN 10,000.00, .*: Paid\n/);
  expect(stack.sandbox.transfers()).toMatchObject([{ account_number: '0123456785', amount: 10_000_00 }]);
  expect(stack.sandbox.messages().filter(({ channel }) => channel === 'sms')).toEqual([]);
});

test('a walk-in says yes to one weighing, and to no other', async () => {
  const phone = newPhone();
  await weigh(phone, 40);
  const call = dial(phone);
  await call('3');
  const second = await weigh(phone, 30);
  expect(await call('3*1')).toContain('CON Changed. Not sold.\nuser1: 30 kg, NGN 7,500.00\n1 Sell for cash');
  expect(await buy(second)).toBe(409);
  expect(await call('3*1*1')).toContain('END You accepted NGN 7,500.00');
  expect(await buy(await weigh(phone, 25))).toBe(409);
});

test("after a change the same agent's weighing shows, and never another's in its place", async () => {
  const [phone, other] = [newPhone(), await newAgent()];
  await weigh(phone, 40);
  stack.world.clock.advance(1000);
  await other.cart.weighWalkIn({
    commandId: newId(),
    phone,
    weighed: [{ productId: 'pet', weightGrams: 4000 }],
  });
  const call = dial(phone);
  expect(await call('3*4')).toContain('user1: 40 kg');
  stack.world.clock.advance(1000);
  const binId = await weigh(phone, 30);
  expect(await call('3*4*1')).toContain('CON Changed. Not sold.\nuser1: 30 kg');
  expect(await call('3*4*1*3')).toContain('PET 30 kg');
  expect(await call('3*4*1*3*0')).toContain('user1: 30 kg');

  await agent.cart.discardWalkIn({ binId });
  expect(await call('3*4*1*3*0*1')).toBe('CON Changed. Not sold.\n9 Refresh\n0 Back');
  expect(await call('3*4*1*3*0*1*1')).toMatch(/^CON My sale\n.*: 4 kg/);
});

test('a seller is told that a transfer would be held, before their yes and once it is', async () => {
  const [seller, newcomer] = [await newUser(), await newAgent({ verified: false })];
  await validatedFor(seller, newcomer);
  const call = dial(seller.phone);
  expect(await call('3')).toContain('NGN 2,500.00\nA transfer would be held.\n1 Sell, pay');
  await expect.poll(() => call('3*1')).toMatch(/^END Sold, but Tunlo will hold the NGN 2,500.00 for now/);
});

test.each([
  ['1', /^END Sold. NGN 2,500.00 goes to GTBank/],
  ['2', /^END Sold. Take NGN 2,500.00 in cash/],
])('with settlement down, the bank stands in for the holder, and %s sells', async (key, receipt) => {
  const seller = await newUser();
  await validatedFor(seller);
  const call = dial(seller.phone, await otherBff({ SETTLEMENT_URLS: `http://${await closedAddress()}` }));
  expect(await call('3')).toContain(`\n1 Sell, pay GTBank ${seller.phone.slice(-4)}\n2 Sell for cash`);
  expect(await call(`3*${key}`)).toMatch(receipt);
});

test('a changed weight sells nothing, however often the key comes, and repeats of the next key sell once', async () => {
  const seller = await newUser();
  const binId = await validatedFor(seller);
  const call = dial(seller.phone);
  expect(await call('3')).toContain(
    `10 kg, NGN 2,500.00\n1 Sell, pay ${seller.account.accountName} ${seller.phone.slice(-4)}\n2 Sell for cash`,
  );
  await agent.cart.weigh({ binId, productId: 'pet', weightGrams: 8000 });
  expect(await call('3*1')).toContain(
    'CON Changed. Not sold.\nuser1: 8 kg, NGN 2,000.00\nAgent is still weighing.',
  );
  await agent.cart.validate({ binId, cashOffered: true });
  await call('3');
  expect(await call('3*1')).toContain('CON Changed. Not sold.');
  expect(await call('3*1*2')).toContain('CON My sale\nuser1: 8 kg, NGN 2,000.00\n1 Sell');

  const replies = await Promise.all([1, 2, 3, 4].map(() => call('3*1*2*2')));
  expect([...new Set([...replies, await call('3*1*2*2')])]).toEqual([
    expect.stringContaining('END Sold. Take NGN 2,000.00 in cash'),
  ]);
  expect((await stack.cart.emitted(BinSold)).filter(({ sale }) => sale.binId === binId)).toHaveLength(1);
});

test('nothing is sold unseen, nor into an account that the screen did not name', async () => {
  const seller = await newUser();
  const binId = await validatedFor(seller);
  expect(await dial(seller.phone)('3*1')).toMatch(/^CON My sale/);
  const call = dial(seller.phone);
  await call('3');
  const bank = stack.settlement.as(seller);
  const other = await bank.addAccount({
    bank: 'GTBank',
    accountNumber: '0999999999',
    accountName: 'Ada Eze',
  });
  await bank.preferAccount({ accountId: other.id });
  expect(await call('3*1')).toMatch(/^END Sold/);
  expect((await seller.cart.bin({ binId })).sale?.payment).toEqual({
    method: 'transfer',
    accountId: seller.account.id,
  });
});

test('a screen that is repeated with another account takes no yes, and a yes outlasts later repeats', async () => {
  const seller = await newUser();
  const binId = await validatedFor(seller);
  const call = dial(seller.phone);
  await call('3');
  const bank = stack.settlement.as(seller);
  const other = await bank.addAccount({
    bank: 'GTBank',
    accountNumber: '0999998888',
    accountName: 'Ada Eze',
  });
  await bank.preferAccount({ accountId: other.id });
  await expect.poll(() => call('3')).toContain('8888\n');
  for (const _ of [1, 2]) expect(await call('3*1')).toMatch(/^CON My sale\n.*\n1 Sell, pay .*8888/);
  const receipt = await call('3*1*1');
  expect(receipt).toMatch(/^END Sold.*8888/);

  await validatedFor(seller);
  await call('3*1');
  expect(await call('3*1*1')).toBe(receipt);
  const sales = (await stack.cart.emitted(BinSold)).filter(({ sale }) => sale.binId === binId);
  expect(sales).toMatchObject([{ sale: { payment: { accountId: other.id } } }]);
});

test('a seller reports a problem once, and speaks the language of their SMS', async () => {
  const phone = newPhone();
  const weighed = [{ productId: 'pet', weightGrams: 4000 }];
  const { id: binId } = await agent.cart.weighWalkIn({ commandId: newId(), phone, weighed, language: 'pcm' });
  const { sale } = await agent.cart.sellWalkIn({ binId, code: null });
  const call = dial(phone);
  expect(await call('5*1')).toContain('1 Dem no pay me');
  for (const _ of [1, 2])
    expect(await call('5*1*1')).toContain(`END Tunlo don get your report about sale ${sale?.number}`);
  const opened = (await stack.cart.emitted(DisputeChanged)).filter((change) => change.sale.binId === binId);
  expect(opened).toMatchObject([{ dispute: { kind: 'not_paid', status: 'open' } }]);
  expect(await call('5*1*2')).toMatch(/^END You don already report dis sale/);
});

test("a payment shows the seller's award as their screen does, and never the agent's", async () => {
  const seller = await newUser();
  const binId = await validatedFor(seller);
  const call = dial(seller.phone);
  for (const text of ['3', '3*2']) await call(text);
  const { id: disputeId } = await seller.cart.openDispute({ binId, kind: 'weight', text: 'It was 12 kg' });
  await stack.cart.as({ userId: newId(), signInId: newId(), staff: 'operator' }).decideDispute({
    ...{ disputeId, outcome: 'upheld', reason: 'The scale was wrong' },
    ...{ paySellerKobo: 500_00, payAgentKobo: 300_00 },
  });
  expect(await dial(seller.phone)('4')).toMatch(/\n1 NGN 2,500.00, .*: Cash \+ award\n/);
  await expect
    .poll(() => dial(seller.phone)('4*1'))
    .toContain('Cash\nNGN 500.00 awarded to the seller\nNGN 500.00 was paid.\n0 Back');
});

test('a number that is unproved has no sale, and one of an agent or of staff does nothing but look', async () => {
  const [unproved, clerk] = [await newUser({ proved: false }), await newUser()];
  await validatedFor(unproved);
  await validatedFor(clerk);
  await stack.auth.as(systemCaller).appointStaff({ userId: clerk.userId, staff: 'support' });
  expect(await dial(unproved.phone)('3')).toMatch(/No agent has weighed anything.*\n.*Confirm this phone/);
  for (const { phone } of [agent, clerk]) {
    for (const text of ['3', '3*1', '4', '5'])
      expect(await dial(phone)(text)).toContain('END This is for sellers only');
    expect(await dial(phone)('2*25*Ikeja')).toContain('1 user1 0803 555 0001');
  }
  expect(await dial(newPhone())('2*Ogun*1')).toMatch(/None in .*\n1 user1 Ikeja/);
});

test("only the gateway's secret speaks for a number", async () => {
  const { auth, cart, settlement, world } = stack;
  const post = (url: string) => fetch(url, { method: 'POST', body: new URLSearchParams({ text: '' }) });
  expect((await post(`${stack.bff.url}/ussd/another-secret`)).status).toBe(404);
  expect((await post(`${await otherBff({ USSD_SECRET: '' })}/ussd/${USSD_SECRET}`)).status).toBe(404);
  expect(await dial('not a number')('')).toMatch(/^END phoneNumber: /);

  const refused = { kind: 'unauthenticated' };
  const { phone, userId, account } = agent;
  await expect(auth.as(null).identifyDialler({ secret: 'another-secret', phone })).rejects.toMatchObject(
    refused,
  );
  const { dialler: stranger } = await auth
    .as(null)
    .identifyDialler({ secret: USSD_SECRET, phone: newPhone() });
  const transfer = { accountId: account.id, agentId: userId, amountKobo: 100 };
  const forgeries = [
    { phone, userId, proof: issuePhoneProof(world.sealer, { phone, userId }, world.clock.now()) },
    { ...stranger, phone },
    { ...stranger, userId },
  ];
  for (const dialler of forgeries) {
    const input = {
      dialler,
      sessionId: 's',
      step: 1,
      choice: 0,
      turn: 0,
      binId: 'b',
      kind: 'other',
      shown: { binId: 'b' },
    };
    for (const name of [
      'ussdLanguage',
      'ussdOffers',
      'ussdSales',
      'ussdShow',
      'ussdShowOffer',
      'ussdAccept',
      'ussdReport',
    ])
      await expect(cart.as(null)[name](input)).rejects.toMatchObject(refused);
    await expect(settlement.as(null).ussdHolder({ dialler, ...transfer })).rejects.toMatchObject(refused);
  }
  await expect(settlement.as(null).ussdHolder({ dialler: stranger, ...transfer })).rejects.toMatchObject({
    kind: 'notFound',
  });
});

test('a service that is down or silent ends the call in a sentence, and no fault records the path or the keys', async () => {
  const silent = createServer().listen(0, '127.0.0.1');
  await once(silent, 'listening');
  const held: Socket[] = [];
  silent.on('connection', (socket) => held.push(socket));
  const slow = await otherBff({ CART_URLS: `http://127.0.0.1:${(silent.address() as AddressInfo).port}` });
  onTestFinished(() => silent.close().closeAllConnections());
  const misset = await otherBff({ AUTH_URLS: stack.cart.url });
  const spans: unknown[] = [];
  useTracing({
    inSpan: (span, work) => Promise.resolve(spans.push(span)).then(work),
    currentTrace: () => undefined,
  });
  onTestFinished(() => useTracing(null));

  const phone = newPhone();
  const failures = () => logged.filter((line) => line.includes('A USSD step failed')).length;
  const earlier = failures();
  const replies = await Promise.all([
    dial(phone)('typed*1'),
    dial(phone, slow)('typed*3'),
    dial(phone, misset)('typed*3'),
  ]);
  for (const reply of replies) expect(reply).toContain('END Tunlo cannot answer just now.');
  // The step's own clock ended the call: the BFF has yet to give up on the silent service.
  expect([...new Set(held.map(({ destroyed }) => destroyed))]).toEqual([false]);
  expect(failures() - earlier).toBe(replies.length);
  expect(logged.join()).not.toMatch(new RegExp(`${USSD_SECRET}|typed`));
  expect(spans).toContainEqual(expect.objectContaining({ name: 'ussd', about: undefined }));
  expect(JSON.stringify(spans)).not.toContain('typed');
});

test('a step that meets an outage is logged and counted as failed, and ends in the language chosen', async () => {
  requestsTotal.reset();
  logged.length = 0;
  expect(await dial(newPhone())('6*2*1')).toContain('END Tunlo no fit answer');
  const counted = (await requestsTotal.get()).values.filter(({ labels }) => labels.procedure === 'ussd');
  expect(counted).toMatchObject([{ labels: { outcome: 'failed' }, value: 1 }]);
  expect(logged.join()).toContain('A USSD step failed');
});

test('a yes lasts 30 minutes, and a repeat does not stretch it', async () => {
  const phone = newPhone();
  const binId = await weigh(phone, 40);
  const call = dial(phone);
  await call('3');
  expect(await call('3*1')).toContain('within 30 min');
  stack.world.clock.advance(5 * MINUTE_MS);
  expect(await call('3*1')).toContain('within 25 min');
  stack.world.clock.advance(25 * MINUTE_MS);
  expect(await buy(binId)).toBe(409);
  const again = dial(phone);
  await again('3');
  await again('3*1');
  expect(await buy(binId)).toBe(200);
});
