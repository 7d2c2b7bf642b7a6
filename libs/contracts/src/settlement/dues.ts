import type { Phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import type * as z from 'zod';
import type { DueKind, Load } from '../cart/sale.ts';
import type { Page } from '../page.ts';
import type { AccountLabel } from './accounts.ts';
import type { DueStatus } from './events.ts';
import type { batch, earnings, payoutStatus } from './records.ts';

export type DueAction = 'redirect' | 'release' | 'retry' | 'cancel';

/** One sum that the operator owes one person for one sale. */
export type DueView = {
  id: string;
  binId: string;
  saleNumber: string;
  kind: DueKind;
  /** Set for an award, whose `kind` says only whose it is. */
  disputeId?: string;
  payeeId: string;
  agentId: string;
  amountKobo: number;
  /** What the operator took off it, when paying in part. */
  withheldKobo: number;
  /** That sum and the operator's reason, in words. */
  withholding: Phrase | null;
  status: DueStatus;
  /** Why it waits, is held, is slow, failed or was cancelled. */
  reason: Phrase | null;
  /** Where it went or will go. Null while it follows the payee's preferred account. */
  account: AccountLabel | null;
  /** Of its latest payout. */
  reference: string | null;
  loadId: string | null;
  since: Instant;
  /** When a failed due will be tried again by itself. */
  retryAt: Instant | null;
  paidAt: Instant | null;
  /** What the reader may do with it now. */
  actions: DueAction[];
};

/** Of every due that the filter matches. A cancelled one is in neither sum. */
export type DueTotals = { paidKobo: number; owedKobo: number };

/** The totals come with the first page. */
export type MyDues = Page<DueView> & { totals?: DueTotals };

/** The totals are of the whole filter, and come with the first page. */
export type DuesByStatus = Page<DueView> & { totals?: { count: number; amountKobo: number } };

export type Earnings = z.infer<typeof earnings> & {
  /** What disputes have charged an agent, and their next dues will meet. Left out when there is none. */
  chargedKobo?: number;
};

export type MyEarnings = Earnings & {
  /** All that Tunlo has yet to pay them: what is owed and what awaits receipt, less charges. */
  toComeKobo: number;
};

export type Outstanding = {
  outstanding: boolean;
  amountKobo: number;
  /** It is under the least that can be sent, so waiting will not clear it. */
  tooSmall: boolean;
  /** What they owe Tunlo for disputes' charges, which is no part of `amountKobo`. Left out when there is none. */
  chargedKobo?: number;
};

/** How much more Tunlo will send to an agent's sellers before it holds their transfers. */
export type Limit = { limitKobo: number; exposureKobo: number; roomKobo: number };

export type AgentMoney = Earnings & {
  agentId: string;
  /** The limit in force. It is zero while the agent is suspended. */
  limitKobo: number;
  /** The operator's own figure, or null where the default applies. */
  ownLimitKobo: number | null;
  exposureKobo: number;
  /** A further rise in the limit that no other operator has approved. */
  unapprovedLimitKobo: number;
};

/** A load that came in so short that its dues wait for the operator. */
export type HeldLoad = Load & {
  agentHeldKobo: number;
  sellersHeldKobo: number;
  /** Kept back from the agent already, before a correction held the load again. */
  withheldKobo: number;
};

export type PayoutStatus = z.infer<typeof payoutStatus>;

/** One attempt to pay some dues of one payee into one account. */
export type PayoutView = {
  reference: string;
  payeeId: string;
  dueIds: string[];
  amountKobo: number;
  feeKobo: number;
  status: PayoutStatus;
  reason: Phrase | null;
  /** The operator may record its outcome: it is a manual one, or the provider's record disagrees with ours. */
  recordable: boolean;
  bankReference: string | null;
  batchId: string | null;
  /** It has been in a batch's file, so the bank may have it. */
  inFile: boolean;
  /** It awaits its outcome in a batch, and holds a due that a void has since cancelled. It must not be sent. */
  stopped: boolean;
  createdAt: Instant;
};

export type FoundPayout = PayoutView & { sales: Pick<DueView, 'binId' | 'saleNumber'>[] };

export type Batch = z.infer<typeof batch>;

export type BatchRow = PayoutView & {
  accountName: string;
  accountNumber: string;
  bankName: string;
  bankCode: string;
};

/** A transfer that the provider made and that these books, restored from a backup, cannot place. */
export type StrayTransfer = { reference: string; amountKobo: number; foundAt: Instant };

/** A bank account into which suspiciously many walk-ins' phones have sold, and the sale that last raised their number. */
export type SharedAccount = Omit<AccountLabel, 'id'> & {
  phones: number;
  binId: string;
  saleNumber: string;
  since: Instant;
};
