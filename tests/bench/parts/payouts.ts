import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { BinSold } from '@tunlo/contracts/cart/events';
import type { Sale } from '@tunlo/contracts/cart/sale';
import { settlementApi } from '@tunlo/contracts/settlement/api';
import { type Calls, createClient } from '@tunlo/service-kit/client';
import { toOutgoing } from '@tunlo/service-kit/events/outbox';
import { createLog } from '@tunlo/service-kit/log';
import { type Bus, openBus } from '@tunlo/service-kit/nats/bus';
import { processSettings, readSettings } from '@tunlo/service-kit/settings';
import { createTokenSigner } from '@tunlo/service-kit/tokens';
import { waitBriefly } from '@tunlo/service-kit/wait';
import { MINUTE_MS, SECOND_MS } from '@tunlo/units/time';
import { aSale, eventOf } from '../../../services/settlement/src/domain/sales.fixtures.ts';
import { sandboxUrl } from '../../browser/support/stack-urls.ts';
import { percentile } from '../domain/figures.ts';
import type { Reading, Rig } from '../rig.ts';
import { newPair } from '../trade.ts';
import { check } from '../wire.ts';

/** More than Paystack's limits let through in a minute, so that the limits are met. */
const PAYOUTS = 800;
const AT_ONCE = 16;
const LOOK_UP_EVERY_MS = SECOND_MS / 2;
const PAID_WITHIN_MS = 5 * MINUTE_MS;

type AsUser = (userId: string) => Calls<typeof settlementApi>;

const accountNumbered = (n: number): { bank: string; accountNumber: string } => ({
  bank: '058',
  accountNumber: String(7_000_000_000 + n),
});

async function setFaults({ demo }: Rig, faults: object): Promise<void> {
  const headers = { 'content-type': 'application/json' };
  const { ok } = await fetch(`${sandboxUrl(demo.url)}/faults`, {
    method: 'PUT',
    headers,
    body: JSON.stringify(faults),
  });
  check(ok, 'the sandbox to take its faults');
}

/** Each has a new payee, which is the dearest case: a recipient, a transfer and a verification. */
async function salesOfNewSellers(as: AsUser, agentId: string): Promise<Sale[]> {
  const sales: Sale[] = [];
  async function saleOf(n: number): Promise<Sale> {
    const sellerId = randomUUID();
    const { id: accountId } = await as(sellerId).addAccount({
      ...accountNumbered(n),
      accountName: 'Ada Eze',
    });
    return aSale({ sellerId, accountId, agentId, soldAt: new Date().toISOString() });
  }
  while (sales.length < PAYOUTS)
    sales.push(...(await Promise.all(Array.from({ length: AT_ONCE }, (_, n) => saleOf(sales.length + n)))));
  return sales;
}

/** In the cart's place: two cores cannot make whole sales as fast as Paystack can pay them. */
async function announce(bus: Bus, sales: readonly Sale[]): Promise<void> {
  for (const sale of sales) {
    const meta = { id: randomUUID(), at: sale.soldAt };
    await bus.streams.publish('cart', { ...toOutgoing(BinSold, eventOf(sale), meta), id: meta.id });
  }
}

/** How long each took. One that does not name the holder fails the run. */
async function lookUpUntil(as: AsUser, endMs: number): Promise<number[]> {
  const tookMs: number[] = [];
  for (let startMs = Date.now(); startMs < endMs - LOOK_UP_EVERY_MS; startMs = Date.now()) {
    const { accountName } = await as(randomUUID()).lookUpAccount(accountNumbered(tookMs.length));
    check(accountName, "a look-up to name the account's holder");
    tookMs.push(Date.now() - startMs);
    await sleep(LOOK_UP_EVERY_MS);
  }
  return tookMs;
}

async function measure(rig: Rig, bus: Bus, as: AsUser): Promise<Reading[]> {
  const sales = await salesOfNewSellers(as, (await newPair(rig)).agent.id);
  const dues = rig.databaseOf('settlement').collection<{ _id: string }>('dues');
  const paid = { _id: { $in: sales.map(({ binId }) => `${binId}:sale`) }, status: 'paid' };
  await setFaults(rig, { transfer: 'pending', limits: 'live' });

  const startMs = Date.now();
  const [lookUpsMs] = await Promise.all([lookUpUntil(as, startMs + MINUTE_MS), announce(bus, sales)]);
  const allPaid = async (): Promise<true | null> => (await dues.countDocuments(paid)) === PAYOUTS || null;
  check(await waitBriefly(allPaid, PAID_WITHIN_MS), 'every payout to be paid');
  const allSeconds = (Date.now() - startMs) / SECOND_MS;
  const inFirstMinute = await dues.countDocuments({
    ...paid,
    paidAt: { $lte: new Date(startMs + MINUTE_MS).toISOString() },
  });

  await setFaults(rig, { transfer: 'ok', limits: 'ok' });
  const transfers = (await (await fetch(`${sandboxUrl(rig.demo.url)}/transfers`)).json()) as {
    account_number: string;
  }[];
  const accounts = new Set(sales.map((_, n) => accountNumbered(n).accountNumber));
  check(
    transfers.filter(({ account_number }) => accounts.has(account_number)).length === PAYOUTS,
    'one transfer for each sale',
  );
  return [
    { measure: 'paid in the first minute', value: inFirstMinute, unit: 'payouts', target: { atLeast: 450 } },
    { measure: `all ${PAYOUTS} paid in`, value: allSeconds, unit: 's' },
    {
      measure: `p95 of ${lookUpsMs.length} look-ups meanwhile`,
      value: percentile(lookUpsMs, 95),
      unit: 'ms',
    },
  ];
}

/** Pays a backlog against a sandbox that has Paystack's live limits, and passes each transfer through `pending`. */
export async function payouts(rig: Rig): Promise<Reading[]> {
  const settings = rig.demo.settings();
  const sign = createTokenSigner(settings.JWT_PRIVATE_KEY ?? '');
  const client = createClient(settlementApi, settings.SETTLEMENT_URLS?.split(',') ?? []);
  const bus = openBus(
    'bench',
    readSettings(processSettings, { ...settings, PORT: '0' }),
    createLog('bench', 'error'),
  );
  try {
    return await measure(rig, bus, (userId) =>
      client.as({ token: sign({ userId, signInId: userId, staff: null }) }),
    );
  } finally {
    await Promise.all([client.close(), bus.close()]);
  }
}
