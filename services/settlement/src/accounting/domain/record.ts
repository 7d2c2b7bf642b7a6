import { type BookRecord, type RecordType, refuse } from '@tunlo/contracts/settlement/accounting';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import { addDays, addMs, HOUR_MS, type Instant, lagosDay, startOfLagosDay } from '@tunlo/units/time';
import { entryAbout, type Posting } from '../../domain/ledger.ts';

/** An older day is a slip in typing the year. */
const OLDEST_YEARS = 2;

const POSTINGS: Record<RecordType, Omit<Posting, 'amountKobo'>> = {
  topUp: { kind: 'topUp', debit: 'float', credit: 'bank' },
  withdrawal: { kind: 'withdrawal', debit: 'bank', credit: 'float' },
  capital: { kind: 'capital', debit: 'bank', credit: 'capital' },
  drawing: { kind: 'drawing', debit: 'capital', credit: 'bank' },
  transport: { kind: 'cost', debit: 'transport', credit: 'bank' },
  rent: { kind: 'cost', debit: 'rent', credit: 'bank' },
  wages: { kind: 'cost', debit: 'wages', credit: 'bank' },
  otherCosts: { kind: 'cost', debit: 'otherCosts', credit: 'bank' },
  providerCharge: { kind: 'cost', debit: 'providerFees', credit: 'float' },
  vatRemitted: { kind: 'vatRemitted', debit: 'vat', credit: 'bank' },
};

export const touchesFloat = (type: RecordType): boolean =>
  [POSTINGS[type].debit, POSTINGS[type].credit].includes('float');

/** Now for today, and noon for an earlier day. */
export function momentOf(day: string | undefined, now: Instant): Instant {
  const today = lagosDay(now);
  if (day === undefined || day === today) return now;
  if (day > today) throw refuse('dayInFuture').at('day');
  if (day < addDays(today, -366 * OLDEST_YEARS)) throw refuse('dayTooOld', { years: OLDEST_YEARS }).at('day');
  return addMs(startOfLagosDay(day), 12 * HOUR_MS);
}

export function entryOf({ id, type, amountKobo, at, reference, note }: BookRecord): LedgerEntry {
  const details = { bankReference: reference ?? undefined, note: note || undefined };
  return entryAbout(`record:${id}`, at, details, { ...POSTINGS[type], amountKobo });
}

/** Dated with the mistake, so that an open month comes right. In a closed one, the books move it on. */
export function reversalOf(record: BookRecord, reason: string): LedgerEntry {
  const { id, debit, credit, ...entry } = entryOf(record);
  return {
    ...entry,
    id: `${id}:reversed`,
    at: record.bookedAt,
    kind: 'reversal',
    debit: credit,
    credit: debit,
    note: reason,
  };
}
