import type { Phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import type * as z from 'zod';
import type { Sale, SaleLine } from '../cart/sale.ts';
import type { LedgerAccount } from './chart.ts';
import type { DueStatus } from './events.ts';
import type { entryDetails, ledgerEntry, reconciliation, saleStage } from './records.ts';

export type LedgerEntry = z.infer<typeof ledgerEntry>;

export type EntryDetails = z.infer<typeof entryDetails>;

export type SaleStage = z.infer<typeof saleStage>;

export type SaleRow = Sale & { stage: SaleStage };

export type TonnageRow = {
  month: string;
  state: string;
  lga: string;
  productId: string;
  material: string;
  soldGrams: number;
  soldKobo: number;
  /** Counted in the month of receipt. */
  receivedGrams: number;
};

export type Volume = { sales: number; weightGrams: number; totalKobo: number };

/** Voided sales are left out, but the profit is what agents keep: less what was withheld, and with what a void paid. */
export type Overview = {
  totals: Volume & { profitKobo: number };
  /** Every month of the year (`2027-01`), or else every day of the month (`2027-01-31`). */
  series: (Volume & { period: string })[];
  /** Both by value, largest first. */
  materials: (Volume & { productId: string; names: SaleLine['names'] })[];
  states: (Volume & { state: string })[];
};

/** What some waiting things come to, and since when the oldest has waited. */
export type Backlog = { amountKobo: number; since?: Instant };

export type Position = {
  provider: 'paystack' | 'manual';
  /** Null with the manual provider, and while Paystack does not answer. */
  floatKobo: number | null;
  owedToSellersKobo: number;
  owedToAgentsKobo: number;
  /** Cash that agents advanced for goods not yet received. */
  advancedByAgentsKobo: number;
  /** Debits less credits. */
  balancesKobo: Record<LedgerAccount, number>;
  dues: Record<DueStatus, { count: number; amountKobo: number }>;
  /** Payouts in manual batches whose outcome has yet to be recorded. */
  unrecordedCount: number;
  unrecorded: Backlog;
  /** How many approvals wait. */
  approvalCount: number;
  approvalsSince?: Instant;
  /** What needs the operator, most urgent first, and the list in which to deal with it. */
  attention: (Partial<Backlog> & {
    problem: Phrase;
    see: 'held' | 'failed' | 'paying' | 'loads' | 'batches' | 'strays' | 'reconciliation' | 'float';
  })[];
};

export type Reconciliation = z.infer<typeof reconciliation>;

/** `aheadMs` is how far the provider's clock is ahead of settlement's, if it says. */
export type ProviderAccount =
  | { status: 'accepted'; balanceKobo: number; aheadMs: number | null }
  | { status: 'refused' }
  | { status: 'unavailable'; problem: string };

/** Null where the operator pays by hand. */
export type ProviderReport = {
  isTest: boolean;
  account: ProviderAccount;
  webhookProblem: string | null;
} | null;

export type ProviderInspection = { owedKobo: number; report: ProviderReport };
