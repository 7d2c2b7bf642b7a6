import type { LedgerAccount } from '@tunlo/contracts/settlement/chart';
import type { EntryDetails, LedgerEntry } from '@tunlo/contracts/settlement/reports';
import type { Instant } from '@tunlo/units/time';
import type { Due } from './due.ts';

/** What a decision does to the books. Entries of nothing are not kept. */
export type Changes = { dues: Due[]; entries: LedgerEntry[] };

type Subject = Partial<Pick<LedgerEntry, 'binId' | 'payeeId' | 'reference'>> & { walkInId?: string };
export type Posting = Pick<LedgerEntry, 'kind' | 'debit' | 'credit' | 'amountKobo'>;

export function entry(id: string, at: Instant, subject: Subject, posting: Posting): LedgerEntry {
  const { binId = null, reference = null } = subject;
  // A claimed due is debited to the walk-in whom its sale credited, so that each payee's entries balance.
  const payeeId = subject.walkInId ?? subject.payeeId ?? null;
  return { id, at, binId, payeeId, reference, ...posting };
}

/** An entry of trading or accounting, which is about no sale, payee or payout. */
export function entryAbout(id: string, at: Instant, details: EntryDetails, posting: Posting): LedgerEntry {
  return { ...entry(id, at, {}, posting), ...details };
}

export function owedAccount(due: Due): LedgerAccount {
  return due.kind === 'sale' ? 'owedToSellers' : 'owedToAgents';
}

export function together(changes: readonly Changes[]): Changes {
  return { dues: changes.flatMap(({ dues }) => dues), entries: changes.flatMap(({ entries }) => entries) };
}

/** Debits less credits. */
export function balanceKobo(entries: readonly LedgerEntry[], account: LedgerAccount): number {
  let balance = 0;
  for (const { debit, credit, amountKobo } of entries) {
    if (debit === account) balance += amountKobo;
    if (credit === account) balance -= amountKobo;
  }
  return balance;
}
