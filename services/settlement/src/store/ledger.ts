import type { Load } from '@tunlo/contracts/cart/sale';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import type { LedgerEntry, SaleRow } from '@tunlo/contracts/settlement/reports';
import type { Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import { type Collection, openCollection, whereSet } from './collection.ts';

const MAX_ENTRIES_AT_ONCE = 200_000;

/** `from` is included, and `before` is not. */
export type Span = { from?: Instant; before?: Instant };

const within = ({ from = '', before = '9999' }: Span): object => ({ $gte: from, $lt: before });

/** There is no way to change or remove an entry. */
export type Ledger = {
  append(entries: readonly LedgerEntry[]): Promise<void>;
  ofSales(binIds: readonly string[]): Promise<LedgerEntry[]>;
  ofPayouts(references: readonly string[]): Promise<LedgerEntry[]>;
  page(span: Span, request: PageRequest): Promise<Page<LedgerEntry>>;
};

export function openLedger(db: Connection): Ledger {
  const entries = openCollection<LedgerEntry>(db, 'entries', [
    [{ at: 1, _id: 1 }],
    [{ binId: 1 }, whereSet('binId')],
    [{ reference: 1 }, whereSet('reference')],
  ]);
  return {
    append: entries.insert,
    ofSales: (binIds) => entries.find({ binId: { $in: binIds } }, MAX_ENTRIES_AT_ONCE),
    ofPayouts: (references) => entries.find({ reference: { $in: references } }, MAX_ENTRIES_AT_ONCE),
    page: (span, request) => entries.page({ at: within(span) }, { by: 'at', direction: 1 }, request),
  };
}

/** Its id is its bin's. */
export type BookedSale = SaleRow & { id: string };

export type Sales = Pick<Collection<BookedSale>, 'byIds' | 'save'> & {
  page(span: Span, request: PageRequest): Promise<Page<BookedSale>>;
};

export function openSales(db: Connection): Sales {
  const sales = openCollection<BookedSale>(db, 'sales', [[{ soldAt: 1, _id: 1 }]]);
  return {
    ...sales,
    page: (span, request) => sales.page({ soldAt: within(span) }, { by: 'soldAt', direction: 1 }, request),
  };
}

/** Whether it is held is decided once, by its first bin, so that all its bins are treated alike. */
export type BookedLoad = Load & { bookedCount: number; held: boolean };

export type Loads = Pick<Collection<BookedLoad>, 'byIds' | 'save'> & {
  pageOfHeld(request: PageRequest): Promise<Page<BookedLoad>>;
  countHeld(): Promise<number>;
};

export function openLoads(db: Connection): Loads {
  const loads = openCollection<BookedLoad>(db, 'loads', [[{ held: 1, receivedAt: 1, _id: 1 }]]);
  return {
    byIds: loads.byIds,
    save: loads.save,
    pageOfHeld: (request) => loads.page({ held: true }, { by: 'receivedAt', direction: 1 }, request),
    countHeld: () => loads.count({ held: true }, 1000),
  };
}
