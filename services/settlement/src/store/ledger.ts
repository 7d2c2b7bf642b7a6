import { load, sale, shortfallParts } from '@tunlo/contracts/cart/sale';
import type { Span } from '@tunlo/contracts/days';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import { ledgerEntry, saleStage } from '@tunlo/contracts/settlement/records';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import { type Collection, type Filter, openCollection } from '@tunlo/service-kit/store/collection';
import { whereSet } from '@tunlo/service-kit/store/indexes';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import { backlogOf, type CountedBacklog } from './backlog.ts';
import { type EntrySearch, searchEntries, searchIndexes } from './search-entries.ts';

const AT_ONCE = { limit: 200_000 };

const within = ({ since = '', until = '9999' }: Span): Filter => ({ $gte: since, $lte: until });

/** There is no way to change or remove an entry. */
export type Ledger = {
  append(entries: readonly LedgerEntry[]): Promise<void>;
  ofSales(binIds: readonly string[]): Promise<LedgerEntry[]>;
  ofDispatches(dispatchIds: readonly string[]): Promise<LedgerEntry[]>;
  ofPayouts(references: readonly string[]): Promise<LedgerEntry[]>;
  page(span: Span, request: PageRequest): Promise<Page<LedgerEntry>>;
  /** Newest first. */
  search(search: EntrySearch, span: Span, request: PageRequest): Promise<Page<LedgerEntry>>;
};

export function openLedger(db: Connection): Ledger {
  const entries = openCollection(db, {
    name: 'entries',
    schema: ledgerEntry,
    indexes: [
      [{ at: 1, _id: 1 }],
      [{ binId: 1 }, whereSet('binId')],
      [{ 'dispatch.id': 1 }, whereSet('dispatch.id')],
      [{ reference: 1 }, whereSet('reference')],
      ...searchIndexes,
    ],
  });
  return {
    append: entries.insert,
    search: (search, span, request) => searchEntries(entries, search, within(span), request),
    ofSales: (binIds) => entries.find({ binId: { $in: binIds } }, AT_ONCE),
    ofDispatches: (dispatchIds) => entries.find({ 'dispatch.id': { $in: dispatchIds } }, AT_ONCE),
    ofPayouts: (references) => entries.find({ reference: { $in: references } }, AT_ONCE),
    page: (span, request) => entries.page({ at: within(span) }, { by: 'at', direction: 1 }, request),
  };
}

/** Its id is its bin's. `claimedBy` is the user who has shown that they were its walk-in. */
const bookedSale = sale.extend({ id: z.string(), stage: saleStage, claimedBy: z.string().optional() });
export type BookedSale = z.infer<typeof bookedSale>;

export type Sales = Pick<Collection<BookedSale>, 'byIds' | 'saveChanges'> & {
  page(span: Span, request: PageRequest): Promise<Page<BookedSale>>;
};

export function openSales(db: Connection): Sales {
  const sales = openCollection(db, { name: 'sales', schema: bookedSale, indexes: [[{ soldAt: 1, _id: 1 }]] });
  return {
    ...sales,
    page: (span, request) => sales.page({ soldAt: within(span) }, { by: 'soldAt', direction: 1 }, request),
  };
}

/** Whether it is held is decided by its first bin, or by a correction, so that all its bins are treated alike. */
const bookedLoad = load.extend({
  bookedCount: z.int(),
  held: z.boolean(),
  /** Where its tonnage is counted. */
  place: sale.shape.place.optional(),
  /** As last corrected, or else of the bins that are in, if it is held. */
  parts: shortfallParts.optional(),
});
export type BookedLoad = z.infer<typeof bookedLoad>;

export type Loads = Pick<Collection<BookedLoad>, 'byIds' | 'saveChanges'> & {
  pageOfHeld(request: PageRequest & { agentId?: string }): Promise<Page<BookedLoad>>;
  /** Its sum is their shortfall. */
  held(): Promise<CountedBacklog>;
};

export function openLoads(db: Connection): Loads {
  const loads = openCollection(db, {
    name: 'loads',
    schema: bookedLoad,
    indexes: [[{ held: 1, receivedAt: 1, _id: 1 }]],
  });
  return {
    byIds: loads.byIds,
    saveChanges: loads.saveChanges,
    pageOfHeld: ({ agentId, ...request }) =>
      loads.page({ held: true, ...(agentId && { agentId }) }, { by: 'receivedAt', direction: 1 }, request),
    held: () => backlogOf(loads, { held: true }, { amount: 'shortfallKobo', since: 'receivedAt' }),
  };
}
