import type { BinStatus } from '@tunlo/contracts/cart/statuses';
import type { SaleView } from '@tunlo/contracts/cart/views';
import type { Notification } from '@tunlo/contracts/notification/views';
import type { ServiceName } from '@tunlo/contracts/services';
import type { LedgerAccount } from '@tunlo/contracts/settlement/chart';
import type { DueView } from '@tunlo/contracts/settlement/dues';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import type { StockItem } from '@tunlo/contracts/settlement/stock';
import type { Phrase } from '@tunlo/units/phrase';
import type { Transfer } from '../../support/sandbox-client.ts';
import type { Journal, Line } from '../journal.ts';

export type BinReading = {
  id: string;
  status: BinStatus;
  lines: Line[];
  totalKobo: number;
  submission: { agentId: string } | null;
  sale: (Pick<SaleView, 'number' | 'sellerPaid' | 'agentPaid'> & { payment: { method: string } }) | null;
};

export type DueReading = Pick<DueView, 'binId' | 'kind' | 'payeeId' | 'amountKobo' | 'status' | 'reference'>;

export type AgentReading = { id: string; sales: number; receivedGrams: number; stockGrams: number };

/** Versions by id, at the records' owner and in one service's projection. */
export type ProjectionReading = { name: string; owned: Record<string, number>; kept: Record<string, number> };

export type InboxReading = { userId: string; notifications: Pick<Notification, 'message' | 'link' | 'at'>[] };

export type ParkedEvent = { service: ServiceName; payload: string; error: string };

/** `isOurs` is false for the sample's. */
export type InvoiceReading = {
  invoiceNumber: number;
  isOurs: boolean;
  lines: Line[];
  paidKobo: number;
  outstandingKobo: number;
};

/** `stock` is that of the run's depot. */
export type DepotReading = {
  invoices: InvoiceReading[];
  stock: StockItem[];
  allDepots: { valueKobo: number }[];
};

/** What Tunlo and the provider hold after a run. */
export type Evidence = {
  bins: BinReading[];
  /** Those of the journal's errands that were found. */
  errands: string[];
  dues: DueReading[];
  transfers: Transfer[];
  ledger: Pick<LedgerEntry, 'debit' | 'credit' | 'amountKobo' | 'binId'>[];
  balancesKobo: Record<LedgerAccount, number>;
  depot: DepotReading;
  agents: AgentReading[];
  projections: ProjectionReading[];
  /** The queues that are not empty. Null is one that no longer exists. */
  backlog: { queue: string; events: number | null }[];
  inboxes: InboxReading[];
  parked: ParkedEvent[];
  callsForOperator: Phrase[];
};

/** `checked` says how much was looked at, so that a pass on nothing shows. */
export type Finding = { checked: string; violations: string[] };

export type Check = (journal: Journal, evidence: Evidence) => Finding;
