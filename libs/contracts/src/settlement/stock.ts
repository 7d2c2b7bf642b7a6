import type { Instant } from '@tunlo/units/time';
import type { Names } from '../languages.ts';

/** 100,000 tonnes of one material. */
export const IN_A_DEPOT = { maxGrams: 100_000_000_000 };

export const LONGEST_NOTE = 300;

/** So much of a material, and what it cost. In a movement both are negative for what leaves. */
export type Quantity = { weightGrams: number; valueKobo: number };

export type StockItem = { productId: string; weightGrams: number };

export type StockLine = Quantity & {
  productId: string;
  names: Names;
  /** Null where there is none. */
  averageKoboPerKg: number | null;
  countedAt: Instant | null;
  /** It dates from before Tunlo kept stock, and has not been counted since. */
  isOpening: boolean;
};

export type DepotStock = { depot: { id: string; name: string }; lines: StockLine[]; total: Quantity };

export type DepotTotal = Quantity & { depotId: string; openingCount: number };

/** `gone` offsets the part of a correction that the stock could not take. */
export const movementKinds = [
  'receipt',
  'correction',
  'gone',
  'dispatch',
  'moveOut',
  'moveIn',
  'count',
] as const;
export type MovementKind = (typeof movementKinds)[number];

export type MovementView = Quantity & {
  id: string;
  at: Instant;
  kind: MovementKind;
  depotId: string;
  productId: string;
  names: Names;
  /** The id of its load, dispatch, move or count. */
  sourceId: string;
  staffId?: string;
  /** A count's reason, or a move's note. */
  note?: string;
  otherDepotId?: string;
  otherDepotName?: string;
  invoiceNumber?: number;
  /** A cancelled dispatch's goods, coming back. */
  isReturn?: boolean;
};

/** A count or a move, as it was booked. Each line is what it changed at `depotId`. */
export type StockChange = {
  id: string;
  at: Instant;
  depotId: string;
  lines: (Quantity & { productId: string; names: Names })[];
};

const flows = ['received', 'dispatched', 'moved', 'counted'] as const;
export type Flow = (typeof flows)[number];

export const balanceColumns = ['opening', ...flows, 'closing'] as const;

/** opening + received − dispatched + moved + counted = closing. The last two of those flows have a sign. */
export type Balance = Record<(typeof balanceColumns)[number], Quantity>;

export type BalanceRow = Balance & { depotId: string; depotName: string; productId: string; names: Names };

export type MassBalance = { rows: BalanceRow[]; total: Balance };

/** A dispatch's public page: no person, and no price. */
export type TraceView = {
  businessName: string;
  invoiceNumber: number;
  day: string;
  /** A cancelled dispatch attests no weight. */
  cancelledOn?: string;
  depotName: string;
  weightGrams: number;
  /** `untracedGrams` were found in a count, or drawn on a receipt that was then corrected. */
  materials: { productId: string; names: Names; weightGrams: number; untracedGrams: number }[];
  origins: { productId: string; state: string; lga: string; month: string; weightGrams: number }[];
  /** A walk-in who has not claimed their sales counts once for each. */
  sellerCount: number;
};

/** What one received load gave to a dispatch, and each of its sales' share of that. */
export type TracedLoad = {
  loadId: string;
  receivedAt: Instant;
  sales: {
    binId: string;
    number: string;
    productId: string;
    names: Names;
    state: string;
    lga: string;
    weightGrams: number;
  }[];
};

export const tracePath = (token: string): string => `/trace/${token}`;
