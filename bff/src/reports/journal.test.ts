import type { NumberedEntry } from '@tunlo/contracts/settlement/accounting';
import { entryKinds, ledgerAccounts } from '@tunlo/contracts/settlement/chart';
import { balancesByHledger } from '@tunlo/testing/hledger';
import { sumOf } from '@tunlo/units/money';
import { addMs, HOUR_MS } from '@tunlo/units/time';
import { beforeAll, expect, test } from 'vitest';
import { journalPages } from './journal.ts';
import { INCOMPLETE } from './send-file.ts';

const NOTES = [
  'Ọláyẹmí & Sons, ₦5,000',
  'rent; date:2001-01-01 [2001-01-01] | March',
  'two lines\n    assets:bank  NGN 1000000.00\r\n2001-01-01 another',
  '(7) * ! = @ "quoted"\u2028\u0085\t',
];

const entries = Array.from({ length: 300 }, (_, n): NumberedEntry => {
  const account = (step: number) => ledgerAccounts[(n * step + step) % ledgerAccounts.length] ?? 'bank';
  return {
    ...{ id: `entry:${n}`, binId: null, payeeId: null, reference: null, saleNumber: null },
    at: addMs('2026-12-31T22:30:00.000Z', 5 * n * HOUR_MS),
    kind: entryKinds[n % entryKinds.length] ?? 'sale',
    debit: account(1),
    credit: account(7),
    amountKobo: 1 + n ** 5,
    note: NOTES[n % NOTES.length],
  };
});

async function journalOf(rows: NumberedEntry[]) {
  const pages = journalPages(async (cursor) => {
    const end = Number(cursor) + 100;
    return { items: rows.slice(end - 100, end), nextCursor: end < rows.length ? String(end) : null };
  });
  let journal = '';
  for await (const page of pages) journal += page;
  return journal;
}

// The first run on a machine fetches hledger.
beforeAll(async () => void (await balancesByHledger('')), 600_000);

test('hledger accepts every account and kind, whatever was typed, and arrives at the same balances', async () => {
  const sideOf = (side: 'debit' | 'credit', account: string) =>
    sumOf(entries, (entry) => (entry[side] === account ? entry.amountKobo : 0));
  const balances = ledgerAccounts.map((account) => [
    account,
    sideOf('debit', account) - sideOf('credit', account),
  ]);
  expect(await balancesByHledger(await journalOf(entries))).toEqual(Object.fromEntries(balances));
});

test('hledger accepts empty books', async () => {
  expect(new Set(Object.values(await balancesByHledger(await journalOf([]))))).toEqual(new Set([0]));
});

test('hledger refuses a file that is out of order, or was cut short', async () => {
  await expect(balancesByHledger(await journalOf([...entries].reverse()))).rejects.toThrow(/order/i);
  await expect(balancesByHledger(`${await journalOf(entries)}\n${INCOMPLETE}\n`)).rejects.toThrow(
    /INCOMPLETE/,
  );
});
