import { createHmac } from 'node:crypto';
import { UserErased } from '@tunlo/contracts/auth/events';
import type { Sale } from '@tunlo/contracts/cart/sale';
import { DAY_MS, SECOND_MS } from '@tunlo/units/time';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { RETURNS_WITHIN_MS } from './domain/erasure.ts';
import { SCRUB_JOB } from './jobs/scrub-accounts.ts';
import { type Market, type Person, SECRET_KEY, startMarket } from './market.fixtures.ts';

let market: Market;

beforeAll(async () => {
  market = await startMarket();
});
afterEach(() => market.sandbox.setFaults({ transfer: 'ok' }));
afterAll(() => market.stop());

async function erase({ userId }: Person) {
  await market.world.publish(UserErased, { userId });
  await market.world.settled();
}

/** The sandbox reverses a transfer at once or never, so a late reversal's webhook is made here. */
async function reverse(sale: Sale) {
  const { reference } = (await market.dueOf(sale)) ?? {};
  const data = { reference, status: 'reversed', amount: sale.totalKobo, currency: 'NGN' };
  const body = JSON.stringify({ event: 'transfer.reversed', data });
  await market
    .as(null)
    .paystackWebhook({ body, signature: createHmac('sha512', SECRET_KEY).update(body).digest('hex') });
}

const stored = ({ userId }: Person) => market.service().db.collection('accounts').find({ userId }).toArray();

async function keptAfter(ms: number, person: Person) {
  market.world.clock.advance(ms);
  await market.service().runJob(SCRUB_JOB);
  return (await stored(person)).map(({ _id }) => _id);
}

test('an erased payee with no transfer that can come back loses their accounts at once', async () => {
  const [unpaid, paidLongAgo] = [await market.person(), await market.person()];
  await market.sell(paidLongAgo, await market.agent());
  market.world.clock.advance(RETURNS_WITHIN_MS);
  for (const person of [unpaid, paidLongAgo]) {
    await erase(person);
    expect(await stored(person)).toEqual([]);
  }
});

test('a transfer reversed after the erasure is paid again, and its account goes once that one stands', async () => {
  const seller = await market.person();
  await market.addAccount(seller);
  const sale = await market.sell(seller, await market.agent());
  // The event is published again by `tunlo republish`.
  for (const _ of ['once', 'again']) await erase(seller);
  expect(JSON.stringify(await stored(seller))).not.toMatch(new RegExp(`Ada Eze|${seller.accountNumber}`));
  expect(await market.as(seller).myData()).toMatchObject({ accounts: [], deletedAccounts: [] });
  expect(await keptAfter(2 * DAY_MS, seller)).toEqual([seller.accountId]);

  await reverse(sale);
  expect(await market.statusOf(sale)).toBe('failed');
  await market.pass(5 * SECOND_MS);
  await expect.poll(() => market.statusOf(sale)).toBe('paid');
  expect(market.transfersTo(seller).map(([kobo]) => kobo)).toEqual([sale.totalKobo, sale.totalKobo]);
  expect(await keptAfter(RETURNS_WITHIN_MS - DAY_MS, seller)).toEqual([seller.accountId]);
  expect(await keptAfter(DAY_MS, seller)).toEqual([]);

  expect(await market.alerts()).not.toContain('returnedToErased');
  await reverse(sale);
  expect(await market.alerts()).toContain('returnedToErased');
});

test("an erased agent's profit keeps the preferred account for as long as it is unpaid", async () => {
  const agent = await market.agent();
  market.sandbox.setFaults({ transfer: 'fail' });
  const sale = await market.sell(null, agent);
  await market.receive([sale]);
  await erase(agent);
  expect(await keptAfter(2 * RETURNS_WITHIN_MS, agent)).toEqual([agent.accountId]);
  market.sandbox.setFaults({ transfer: 'ok' });
  await expect
    .poll(async () => {
      await market.pass(DAY_MS);
      return market.statusOf(sale, 'profit');
    })
    .toBe('paid');
  expect(await keptAfter(RETURNS_WITHIN_MS, agent)).toEqual([]);
});

test('a download has every due, past the largest page, and the accounts that were deleted', async () => {
  const [seller, agent] = [await market.person(), await market.agent()];
  const { binId } = await market.sell(seller, agent);
  const dues = market.service().db.collection<{ _id: string }>('dues');
  const due = await dues.findOne({ _id: `${binId}:sale` });
  await dues.insertMany(Array.from({ length: 1000 }, (_, n) => ({ ...due, _id: `${binId}:${n}` })));
  await market.as(seller).deleteAccount(seller);
  const data = await market.as(seller).myData();
  expect(new Set(data.dues.map(({ id }) => id)).size).toBe(1001);
  expect(data).toMatchObject({ accounts: [], deletedAccounts: [{ accountNumber: seller.accountNumber }] });
});
