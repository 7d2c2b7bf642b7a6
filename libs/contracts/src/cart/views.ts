import type { Phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import type { DepotCard } from '../agent/depots.ts';
import type { Language, Names } from '../languages.ts';
import type { Page } from '../page.ts';
import type { Discharged, DueSnapshot } from '../settlement/events.ts';
import type { AccountName, Line, NoCodeCause, TimelineEntry } from './bin.ts';
import type { CollectionView } from './collection.ts';
import type { SaleMoney } from './money.ts';
import type { Load, Payment, Sale } from './sale.ts';
import type { BinAction, BinStatus, SoldStatus } from './statuses.ts';

export type LineView = Line & {
  /** The weighed amount, or else the declared one. */
  weightGrams: number;
  /** Zero once rejected. A rejected line is in no total. */
  amountKobo: number;
  /** Only in an open bin, which cannot be submitted until the line is removed. */
  retired: boolean;
  /** Only where it is not the bin's. */
  storageKoboPerKg?: number;
};

export type SellerView = {
  /** Null for a walk-in, except to the operator and to the user who has claimed the sale. */
  id: string | null;
  /** Both null in one's own open bin, for a clerk, and once the seller is erased. */
  name: string | null;
  phone: string | null;
  /** Shown with the name, if they have given one. */
  businessName?: string;
};

/** Where a walk-in's transfer goes, as the SMS with their code named it. */
export type WalkInAccount = AccountName & { accountId: string; holder: string };

/** Someone from whom an agent has lately bought as a walk-in. */
export type Regular = {
  phone: string;
  language: Language;
  saleCount: number;
  lastSoldAt: Instant;
  /** The last one that this agent bought for, unless that transfer failed. */
  account: WalkInAccount | null;
  lastMethod: Payment['method'];
};

export type WalkInView = {
  /** Left out for cash, for a clerk, and once the seller is erased. */
  transfer?: WalkInAccount;
  /** Null before the sale, and where the seller gave their code. */
  noCode: NoCodeCause | null;
  canResend: boolean;
  /** While the seller's yes by USSD stands in for their code. */
  agreedUntil?: Instant;
  /** Null with no phone, and after the sale. A code is `unsent` until the SMS provider has taken it. */
  code: 'unsent' | 'sent' | 'lockedOut' | null;
  /** Of the SMS. Null with no phone. */
  language: Language | null;
};

/** What one agent may buy with no code in a day in Lagos, and how much of today's is left. */
export type NoCodeAllowance = { dailyKobo: number; leftKobo: number };

/** The limit is for one sale. The allowance is null where there is no daily cap. */
export type WalkInTerms = {
  noCodeLimitKobo: number;
  allowance: NoCodeAllowance | null;
  /** The state whose prices the agent pays. */
  priceState?: string;
  /** What a seller dials, where there is a USSD menu. */
  ussdCode?: string;
};

/** An open bin at the prices of an agent to whom it may go. */
export type Quote = {
  priceState: string;
  lines: Pick<LineView, 'productId' | 'names' | 'weightGrams' | 'koboPerKg' | 'amountKobo'>[];
  totalKobo: number;
};

export type SubmissionView = {
  id: string;
  agentId: string;
  submittedAt: Instant;
  pricesHeldUntil: Instant;
  /** The state whose prices it has. With none, it has the general ones. */
  priceState?: string;
  /** Only while it waits to be validated. */
  expiresAt: Instant | null;
  cashOffered: boolean;
};

export type BinDue = Pick<DueSnapshot, 'kind' | 'amountKobo' | 'status' | 'reason' | 'paidAt'>;

export type SaleView = {
  number: string;
  soldAt: Instant;
  payment: Payment;
  /** The account that was or will be paid, for the seller and the operator. */
  account: AccountName | null;
  money: SaleMoney;
  /** True at once for cash, and for a due that was paid in part. */
  sellerPaid: boolean;
  agentPaid: boolean;
  /** The reader's own dues; the operator sees all of them. They appear as settlement books them. */
  dues: BinDue[];
  /** When the agent said that they had handed over the cash. It is kept until the goods leave them. */
  cashHandedAt?: Instant;
  deliveredAt: Instant | null;
  receivedAt: Instant | null;
  /** This bin's part of its load's shortfall. Zero for the seller, whom it does not concern. */
  shortfallKobo: number;
  voidReason: string | null;
};

/** A price, or with no `names` the storage rate, that is over 20% above its lowest of the week before. */
export type SteepRise = {
  names: Names | null;
  /** The material, for a storage rate that is not the default. */
  storageOf?: Names;
  wasKoboPerKg: number;
  koboPerKg: number;
  raisedByIds: string[];
};

export type ReceivableBin = BinSummary & { steepRises: SteepRise[] };

/** A bin as a row of a list. */
export type BinSummary = {
  id: string;
  revision: number;
  status: BinStatus;
  /** When it was sold, or else submitted, or else started. */
  date: Instant;
  seller: SellerView;
  /** Null where the seller used their account. */
  walkIn: WalkInView | null;
  lines: LineView[];
  weightGrams: number;
  totalKobo: number;
  /** The default rate. */
  storageKoboPerKg: number;
  profitKobo: number;
  /** Null while it is open. */
  submission: SubmissionView | null;
  /** Only where the seller asked the agent to come. */
  collection?: CollectionView;
  /** Null until it is sold. */
  sale: SaleView | null;
  /** What the reader may do with it now. */
  actions: BinAction[];
};

export type BinView = BinSummary & {
  /** Oldest first. An agent sees only their own submission's part. */
  timeline: TimelineEntry[];
  /** Why an open bin came back, unless its seller took it back. */
  returned: Phrase | null;
};

/** A user's live bin. It has no id until its first line is set. */
export type MyBin = Omit<BinView, 'id'> & { id: string | null };

/**
 * Of every sale that the list's filter matches, on whatever page. A voided sale is left out, but for any profit that
 * its agent keeps. A seller's total leaves out what was cancelled or withheld, and so does an agent's profit.
 * A seller's total has their awards, of a voided sale too.
 */
export type Totals = { count: number; weightGrams: number; totalKobo: number; profitKobo: number };

export type History = Page<BinSummary> & {
  totals: Totals;
  /** For each day in Lagos that this page touches, all of that day. An answer that a phone kept may lack it. */
  days?: Record<string, Totals>;
};

/**
 * The totals are of the unvoided sales that match, as agreed. They come with the first page, when `from`, a seller or
 * an agent narrows the search: without one, they would add up every sale ever made.
 */
export type FoundBins = Page<BinSummary> & { totals?: Totals };

export type Pending = Page<BinSummary> & {
  storageKoboPerKg: number;
  /** How many wait in all. It comes with every page but the last. */
  count?: number;
};

/** What one agent has delivered and staff have yet to receive. */
/** `since` is when the first of its bins was marked as delivered. */
export type Delivery = Totals & { agentId: string; agentUsername: string | null; since: Instant };

/** The name is null if the receiver was not kept, or has been erased. */
export type LoadView = {
  load: Load;
  receiverName: string | null;
  /** Null until the first depot has been made. */
  depot: DepotCard | null;
};

export type ReceivedLoad = LoadView & {
  bins: BinSummary[];
  /** Someone else had received these bins, or the caller had at other weights. That receipt stands. */
  alreadyReceived: boolean;
};

/** With no obstacles, the caller starts no new trade until well after `eraseBy`. */
export type Closing = { obstacles: Phrase[]; eraseBy: Instant };

export type FrozenSale = {
  sale: Sale;
  status: SoldStatus;
  changedAt: Instant;
  shortfallKobo: number;
  /** What its disputes have awarded and charged, leaving out what waits for approval. Absent if it has had none. */
  disputed?: { awardedKobo: number; chargedKobo: number } & Partial<Discharged>;
};
