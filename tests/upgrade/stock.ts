import { FIRST_DEPOT_ID } from '@tunlo/contracts/agent/depots';
import { sumOf } from '@tunlo/units/money';
import { expect } from 'vitest';
import type { Api } from '../support/api-client.ts';
import type { Stack } from './stack.ts';

type Row = Record<string, unknown>;

export function ledgerRows(stack: Stack): Promise<Row[]> {
  return stack.inDatabase('settlement', (db) => db.collection('entries').find().toArray());
}

const stockKoboIn = (rows: Row[]): number =>
  sumOf(
    rows,
    ({ debit, credit, amountKobo }) =>
      Number(amountKobo) * (Number(debit === 'goodsReceived') - Number(credit === 'goodsReceived')),
  );

/** All that the backup had received is in one depot, waiting to be counted, and its ledger is as it was. */
export async function expectOpeningStock(
  stack: Stack,
  { stock }: Api['operator'],
  oldLedger: Row[],
): Promise<void> {
  const ledger = await ledgerRows(stack);
  expect(ledger).toEqual(expect.arrayContaining(oldLedger));
  expect(stockKoboIn(oldLedger)).toBeGreaterThan(0);
  await expect.poll(() => stock.depots.query()).toMatchObject([{ id: FIRST_DEPOT_ID }]);
  const { lines, total } = await stock.ofDepot.query({ depotId: FIRST_DEPOT_ID });
  expect(total.valueKobo).toBe(stockKoboIn(ledger));
  expect(lines.some(({ isOpening }) => isOpening)).toBe(true);
  expect((await stock.massBalance.query({})).total).toMatchObject({ received: total, closing: total });
}
