import { type Page, type PageRequest, pageOf } from '@tunlo/contracts/page';
import { type EntryKind, entryKinds, type LedgerAccount } from '@tunlo/contracts/settlement/chart';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import type { Collection, Filter, Index } from '@tunlo/service-kit/store/collection';
import { whereSet } from '@tunlo/service-kit/store/indexes';
import { beyond, cursorOf, type Order, sortOf } from '@tunlo/service-kit/store/order';

/** Entries that debit or credit one of the accounts. A `productId` of null means those that name no material. */
export type EntrySearch = {
  accounts: readonly LedgerAccount[];
  kinds?: readonly EntryKind[];
  productId?: string | null;
};

type Field = 'debit' | 'credit' | 'kind' | 'product.id';

const LATEST_FIRST: Order = { by: 'at', direction: -1 };
const indexOn = (field: Field): Record<string, 1> => ({ [field]: 1, at: 1, _id: 1 });

export const searchIndexes: Index[] = [
  [indexOn('debit')],
  [indexOn('credit')],
  [indexOn('kind')],
  [indexOn('product.id'), whereSet('product.id')],
];

/** Of the kinds that touch revenue or the cost of goods, a dispatch always names its material. */
const MAY_LACK_MATERIAL: EntryKind[] = ['creditNote', 'stockCorrection'];

/** Each is read in order from the index that narrows it most, so a page costs the same however long the ledger is. */
function scansOf({ accounts, kinds, productId }: EntrySearch): [Field, Filter][] {
  const sides = (['debit', 'credit'] as const).map((side): [Field, Filter] => [
    side,
    { [side]: { $in: accounts } },
  ]);
  const touching = { $or: sides.map(([, filter]) => filter) };
  if (productId)
    return [['product.id', { ...touching, 'product.id': productId, kind: { $in: kinds ?? entryKinds } }]];
  if (productId === null)
    return [['kind', { ...touching, product: null, kind: { $in: kinds ?? MAY_LACK_MATERIAL } }]];
  return kinds ? [['kind', { ...touching, kind: { $in: kinds } }]] : sides;
}

const keyOf = ({ at, id }: LedgerEntry): string => `${at} ${id}`;

export async function searchEntries(
  entries: Collection<LedgerEntry>,
  search: EntrySearch,
  at: Filter,
  { cursor, limit }: PageRequest,
): Promise<Page<LedgerEntry>> {
  const bounds = [{ at }, ...(cursor ? [beyond(LATEST_FIRST, cursor)] : [])];
  const found = await Promise.all(
    scansOf(search).map(([field, filter]) =>
      entries.find(
        { $and: [filter, ...bounds] },
        { sort: sortOf(LATEST_FIRST), hint: indexOn(field), limit: limit + 1 },
      ),
    ),
  );
  const merged = [...new Map(found.flat().map((entry) => [entry.id, entry])).values()];
  merged.sort((a, b) => (keyOf(a) < keyOf(b) ? 1 : -1));
  return pageOf(merged, limit, (last) => cursorOf(LATEST_FIRST, { _id: last.id, at: last.at }));
}
