import { join } from 'node:path';
import { agentService } from '@tunlo/agent/service';
import { authService } from '@tunlo/auth/service';
import { cartService } from '@tunlo/cart/service';
import { AgentChanged } from '@tunlo/contracts/agent/events';
import type { Caller } from '@tunlo/contracts/caller';
import { ProductChanged } from '@tunlo/contracts/catalogue/events';
import { systemCaller } from '@tunlo/service-kit/tokens';
import { settlementService } from '@tunlo/settlement/service';
import { closedAddress } from '@tunlo/testing/closed-address';
import { newCaller, startWorld } from '@tunlo/testing/world';
import { phrase } from '@tunlo/units/phrase';
import { say } from '@tunlo/words/say';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startBff } from '../../bff.ts';
import { pet } from '../../catalogue/product.fixtures.ts';

const agent = newCaller();
const reason = 'The scale was wrong';

/** Settlement is not started: each test does that when it wants it. */
async function start() {
  const world = await startWorld();
  const [auth, agents, cart] = await Promise.all([
    world.start(authService),
    world.start(agentService),
    world.start(cartService),
  ]);
  await world.publish(ProductChanged, { product: pet });
  const shop = { id: agent.userId, version: 1, username: 'musa', place: { state: 'Lagos', lga: 'Ikeja' } };
  await world.publish(AgentChanged, { agent: { ...shop, verified: true, suspended: false, buying: true } });
  const down = `http://${await closedAddress()}`;
  const bff = await startBff({
    ...world.environment,
    ...{ AUTH_URLS: auth.url, AGENT_URLS: agents.url, CART_URLS: cart.url },
    ...{ SETTLEMENT_URLS: down, NOTIFICATION_URLS: down, CATALOGUE_URLS: down },
    ...{ PUBLIC_URL: 'https://tunlo.example', WEB_ROOT: join(import.meta.dirname, '../../../../web') },
  });
  return { world, auth, cart, bff };
}

let stack: Awaited<ReturnType<typeof start>>;
let people = 0;

beforeAll(async () => {
  stack = await start();
});
afterAll(async () => {
  await stack.bff.stop();
  await stack.world.stop();
});

async function newUser(): Promise<Caller & { username: string }> {
  const username = `user${++people}`;
  const { id: userId } = await stack.auth.as(systemCaller).register({
    ...{
      username,
      email: `${username}@example.com`,
      password: 'tall palm kernel',
      phone: `0803555000${people}`,
    },
    ...{ firstName: 'Ada', lastName: 'Eze', gender: 'female', address: '4 Market Road', state: 'Lagos' },
  });
  await stack.world.settled();
  return { userId, signInId: userId, staff: null, username };
}

async function newOperator(): Promise<Caller> {
  const { userId, signInId } = await newUser();
  await stack.auth.as(systemCaller).appointStaff({ userId, staff: 'operator' });
  return { userId, signInId, staff: 'operator' };
}

async function call(who: Caller, path: string, body?: object, more = {}) {
  const response = await fetch(`${stack.bff.url}/api${path}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      'content-type': 'application/json',
      authorization: `Bearer ${stack.world.tokenFor(who)}`,
      ...more,
    },
    body: JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

async function sellForCash(seller: Caller): Promise<string> {
  const own = stack.cart.as(seller);
  await own.setLine({ productId: 'pet', weightGrams: 10_000 });
  const { id: binId } = await own.submit({ agentId: agent.userId });
  await stack.cart.as(agent).validate({ binId, cashOffered: true });
  await own.sell({ binId, payment: { method: 'cash' } });
  return binId;
}

async function newDispute() {
  const seller = await newUser();
  const binId = await sellForCash(seller);
  const { body } = await call(seller, `/bins/${binId}/disputes`, { kind: 'weight', text: 'It was 12 kg' });
  const resolve = (by: Caller, naira: number) =>
    call(by, `/disputes/${body.id}/resolve`, { outcome: 'upheld', reason, pay_seller: naira });
  return { binId, resolve };
}

const refusal = (status: number, name: string) => ({
  status,
  body: { error: say(phrase(`dispute.${name}`), 'en') },
});
const startSettlement = () => stack.world.start(settlementService, { PAYOUT_PROVIDER: 'manual' });

test('with settlement down a decision is 503 and kept, another is 409, and it is then awarded once', async () => {
  const [operator, { binId, resolve }] = [await newOperator(), await newDispute()];
  expect(await resolve(operator, 500)).toEqual(refusal(503, 'notInEffect'));
  expect(await resolve(operator, 600)).toEqual(refusal(409, 'decidedOtherwise'));

  const settlement = await startSettlement();
  await stack.world.settled();
  expect(await resolve(operator, 500)).toMatchObject({ status: 200, body: { status: 'upheld' } });
  expect(await resolve(operator, 600)).toEqual(refusal(409, 'decidedOtherwise'));
  expect((await settlement.as(operator).moneyOfSale({ binId })).dues).toMatchObject([{ amountKobo: 500_00 }]);
  await settlement.stop();
});

test('a decision past the bound is 202 while it waits, and 409 once it is refused', async () => {
  const [asker, colleague, { resolve }] = [await newOperator(), await newOperator(), await newDispute()];
  const settlement = await startSettlement();
  await stack.world.settled();
  await settlement.as(colleague).setStaffBound({ staffId: asker.userId, boundKobo: 100_00 });
  await expect.poll(async () => (await resolve(asker, 500)).status).toBe(202);
  const approvals = (await settlement.as(colleague).approvals({})).items;
  expect(approvals).toMatchObject([{ amountKobo: 500_00 }]);
  await settlement
    .as(colleague)
    .decideApproval({ approvalId: approvals[0]?.id ?? '', approve: false, reason });
  await stack.world.settled();
  expect(await resolve(asker, 500)).toEqual(refusal(409, 'wasRefused'));
  await expect.poll(() => resolve(asker, 100)).toMatchObject({ status: 200, body: { status: 'upheld' } });
  await settlement.stop();
});

test('a report that is repeated under its key after a rejection opens no second dispute', async () => {
  const [operator, seller] = [await newOperator(), await newUser()];
  const binId = await sellForCash(seller);
  const complaint = { kind: 'weight', text: 'It was 12 kg' } as const;
  const report = (body: object = complaint) =>
    call(seller, `/bins/${binId}/disputes`, body, { 'idempotency-key': 'one' });
  const reject = (id: string) => call(operator, `/disputes/${id}/resolve`, { outcome: 'rejected', reason });
  const first = await report();
  expect(await reject(first.body.id)).toMatchObject({ body: { status: 'rejected' } });
  expect(await report()).toEqual(first);
  expect((await report({ ...complaint, kind: 'price' })).status).toBe(409);

  // With its first answer lost, a repeat reaches cart.
  const open = () => stack.cart.as(seller).openDispute({ binId, ...complaint, commandId: 'lost' });
  const { id } = await open();
  await reject(id);
  expect(await open()).toMatchObject({ id, status: 'rejected' });
});
