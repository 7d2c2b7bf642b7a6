import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { chart, type LedgerAccount, ledgerAccounts } from '@tunlo/contracts/settlement/chart';
import { debianSource } from '@tunlo/local-servers/programs/debian-source';
import { findProgram } from '@tunlo/local-servers/programs/find-program';
import type { Program } from '@tunlo/local-servers/programs/program';

const hledgerProgram: Program = {
  title: 'hledger',
  commands: ['hledger'],
  oldest: [1, 25],
  sources: [debianSource(['hledger'], async (root: string) => join(root, 'usr/bin/hledger'))],
  advice: 'Install hledger 1.25 or later so that `hledger` is on PATH.',
};

/** Has the real hledger check a journal strictly, and answers with each account's debits less credits as it finds them. */
export async function balancesByHledger(journal: string): Promise<Record<LedgerAccount, number>> {
  const executable = await findProgram(hledgerProgram, { env: process.env, report: console.info });
  // hledger reads its input in the locale's encoding.
  const options = {
    input: journal,
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
    encoding: 'utf8',
    stdio: 'pipe',
  } as const;
  const hledger = (...args: string[]): string => execFileSync(executable, ['-f', '-', ...args], options);
  hledger('check', '-s', 'ordereddates');
  const rows = hledger('balance', '--flat', '--no-total', '-O', 'csv').matchAll(
    /^"(.+)","NGN (-?\d+)\.(\d\d)"/gm,
  );
  const found = new Map([...rows].map(([, name, naira, kobo]) => [name, Number(`${naira}${kobo}`)]));
  const balances = ledgerAccounts.map((account: LedgerAccount) => [
    account,
    found.get(chart[account].journal) ?? 0,
  ]);
  return Object.fromEntries(balances);
}
