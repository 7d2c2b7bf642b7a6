import { expect } from 'vitest';
import type { Market, Payee } from './market.ts';

/** Waits until the seller has been told of this many paid sales, and checks that the provider paid no more. */
export async function expectPaid(market: Market, seller: Payee, sales = 1): Promise<void> {
  const statuses = async (): Promise<string[]> =>
    (await seller.api.payment.myDues.query({ limit: 500 })).items.map(({ status }) => status);
  await expect.poll(statuses, { timeout: 60_000, interval: 100 }).toEqual(Array(sales).fill('paid'));
  const transfers = await market.sandbox.transfersTo(seller.accountNumber);
  const dues = (await seller.api.payment.myDues.query({ limit: 500 })).items;
  expect(transfers.reduce((sum, { amount }) => sum + amount, 0)).toBe(
    dues.reduce((sum, { amountKobo }) => sum + amountKobo, 0),
  );
}

/** A new seller sells to a new agent, and is paid by transfer. */
export async function completeSale(market: Market): Promise<void> {
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
  await market.sale(seller, agent);
  await expectPaid(market, seller);
}
