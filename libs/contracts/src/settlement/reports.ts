import type { Phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import type { Sale, SaleLine } from '../cart/sale.ts';
import type { DueStatus } from './events.ts';

export const ledgerAccounts = [
  'float',
  'goodsWithAgents',
  'goodsReceived',
  'owedToSellers',
  'owedToAgents',
  'advancedByAgents',
  'storage',
  'providerFees',
  'shortfalls',
  'writtenOff',
  'duesWithheld',
] as const;
export type LedgerAccount = (typeof ledgerAccounts)[number];

/** One amount, debited to one account and credited to another. It is never changed or removed. */
export type LedgerEntry = {
  /** Made from what the entry records, so that nothing can be booked twice. */
  id: string;
  at: Instant;
  kind:
    | 'sale'
    | 'receipt'
    | 'shortfall'
    | 'void'
    | 'profit'
    | 'cashAdvance'
    | 'withholding'
    | 'cancellation'
    | 'payout'
    | 'fee'
    | 'reversal'
    | 'strayTransfer';
  debit: LedgerAccount;
  credit: LedgerAccount;
  amountKobo: number;
  binId: string | null;
  payeeId: string | null;
  reference: string | null;
};

export type SaleStage = 'sold' | 'received' | 'voided';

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

/** Voided sales are left out. */
export type Overview = {
  totals: Volume & { profitKobo: number };
  /** Every month of the year (`2027-01`), or else every day of the month (`2027-01-31`). */
  series: (Volume & { period: string })[];
  /** Both by value, largest first. */
  materials: (Volume & { productId: string; names: SaleLine['names'] })[];
  states: (Volume & { state: string })[];
};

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
  /** What needs the operator, most urgent first, and the list in which to deal with it. */
  attention: {
    problem: Phrase;
    see: 'held' | 'failed' | 'paying' | 'loads' | 'batches' | 'strays' | 'reconciliation' | 'float';
  }[];
};

export type Reconciliation = {
  id: string;
  startedAt: Instant;
  finishedAt: Instant | null;
  salesChecked: number;
  transfersChecked: number;
  differenceCount: number;
  /** The first 200. Each names its sale or its transfer. */
  differences: Phrase[];
};
