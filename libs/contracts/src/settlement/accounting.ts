import type { Instant } from '@tunlo/units/time';
import * as z from 'zod';
import { instant, wholeNumber } from '../event-fields.ts';
import type { Page } from '../page.ts';
import { defineRefusals } from '../refusal.ts';
import type { EntryKind, LedgerAccount } from './chart.ts';
import type { LedgerEntry } from './reports.ts';

export const refuse = defineRefusals('settlement.books', {
  dayInFuture: 'invalid',
  dayTooOld: 'invalid',
  beforeCutOver: 'conflict',
  inCutOver: 'conflict',
  referenceTaken: 'conflict',
  recordNotFound: 'notFound',
  movementNotFound: 'notFound',
  movementBooked: 'conflict',
  noCutOver: 'conflict',
  cutOverMade: 'conflict',
  floatMoved: 'conflict',
  topUpOnItsWay: 'conflict',
  chargeExplained: 'conflict',
  monthNotOver: 'conflict',
});

/** What staff enter by hand. An accountant may enter money coming in. */
export const moneyInTypes = ['topUp', 'capital'] as const;
export const moneyOutTypes = [
  'transport',
  'rent',
  'wages',
  'otherCosts',
  'providerCharge',
  'withdrawal',
  'vatRemitted',
  'drawing',
] as const;
export const recordTypes = [...moneyInTypes, ...moneyOutTypes] as const;
export type RecordType = (typeof recordTypes)[number];

/** A sum that staff put in the books. It is never edited: a mistaken one is reversed, and entered again. */
export const bookRecord = z.object({
  id: z.string(),
  type: z.enum(recordTypes),
  amountKobo: wholeNumber,
  /** When the money moved. */
  at: instant,
  /** Its date in the ledger: `at`, unless that month was closed. */
  bookedAt: instant,
  /** The bank's. A top-up that was read from the provider has none until someone also enters it by hand. */
  reference: z.string().nullable(),
  note: z.string(),
  /** The provider's row for this top-up, once it has been seen there. */
  movementId: z.string().nullable(),
  /** The request that entered it by hand, which a repeat is answered from. */
  commandKey: z.string().nullable(),
  enteredAt: instant,
  byId: z.string(),
  reversal: z.object({ at: instant, byId: z.string(), reason: z.string() }).nullable(),
});
export type BookRecord = z.infer<typeof bookRecord>;

/** `wasBooked` says that this top-up had already been read from the provider, and only gained its reference. */
export type Recorded = BookRecord & { wasBooked: boolean };

/** A change in the provider's balance that is no transfer, and no return of one. A charge is negative. */
export const floatMovement = z.object({
  id: z.string(),
  at: instant,
  amountKobo: z.int(),
  reason: z.string(),
  /** One that came before the cut-over is in its sum. */
  status: z.enum(['waiting', 'setAside', 'booked', 'inCutOver']),
});
export type FloatMovement = z.infer<typeof floatMovement>;

export type Tally = { count: number; amountKobo: number };

export type GapCause =
  'cutOver' | 'credits' | 'setAside' | 'charges' | 'unseenTopUps' | 'underWay' | 'strays' | 'unexplained';

export type FloatStanding = {
  provider: 'paystack' | 'manual';
  ledgerKobo: number;
  /** Null with the manual provider, and while Paystack does not answer. */
  providerKobo: number | null;
  /** The provider's balance less the ledger's. The causes add up to it. */
  gapKobo: number | null;
  causes: (Tally & { cause: GapCause })[];
  /** Null for an installation whose books had top-ups from their first day. */
  cutOver: { status: 'due' } | { status: 'done'; at: Instant; amountKobo: number } | null;
};

export type Line = { account: LedgerAccount; kobo: number };

export type Result = {
  revenueKobo: number;
  costOfGoodsKobo: number;
  expensesKobo: number;
  profitKobo: number;
};

/** What a statement covers. `from` is null when it starts with the books. */
export type Covered = { from: string | null; to: string; isClosed: boolean };

/** A day if the statement lies within one month, and otherwise a month. */
export type Point = { period: string };

export type ProfitAndLoss = Covered &
  Result & { grossProfitKobo: number; expenses: Line[]; series: (Point & Result)[] };

export type BalanceSheet = Covered & {
  assets: Line[];
  liabilities: Line[];
  equity: Line[];
  profitToDateKobo: number;
  assetsKobo: number;
  liabilitiesKobo: number;
  /** With the profit to date. */
  equityKobo: number;
};

export type Margin = { weightGrams: number; revenueKobo: number; costKobo: number; marginKobo: number };

export type Margins = Covered & {
  /** The largest margin first. One row with no product holds what was booked for no one material. */
  rows: (Margin & { product: { id: string; name: string } | null })[];
  total: Margin;
};

/** The kinds of entry behind each movement of the `vat` account. */
export const vatKinds = {
  charged: ['vatCharged'],
  credited: ['creditNote'],
  remitted: ['vatRemitted', 'reversal'],
} as const satisfies Record<string, readonly EntryKind[]>;

export type VatReport = Covered & {
  openingKobo: number;
  chargedKobo: number;
  creditedKobo: number;
  remittedKobo: number;
  closingKobo: number;
  /** Revenue, after credit notes. */
  netSalesKobo: number;
  taxWithheldKobo: number;
  /** VAT charged, less what was credited. */
  series: (Point & { kobo: number })[];
};

export type BookMonth = Result & { month: string; status: 'closed' | 'over' | 'running' };

export type NumberedEntry = LedgerEntry & { saleNumber: string | null };

/** The first page has the total of the whole list, as debits less credits. */
export type EntryPage = Page<NumberedEntry> & { totalKobo: number | null };

export type BooksAttention = { cutOverDue: boolean; credits: Tally; monthToClose: string | null };
