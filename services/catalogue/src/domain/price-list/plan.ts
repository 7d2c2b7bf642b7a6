import { createHash } from 'node:crypto';
import type { ProductSnapshot } from '@tunlo/contracts/catalogue/events';
import type {
  ImportPlan,
  PriceListChange,
  PriceListPlace,
  PriceListProblem,
} from '@tunlo/contracts/catalogue/price-list';
import { MAX_PRODUCTS } from '@tunlo/contracts/catalogue/product';
import { refuse } from '@tunlo/contracts/catalogue/refusals';
import { phrase } from '@tunlo/units/phrase';
import { nameKey } from '../name-key.ts';
import { type Entry, readEntry, readRemark } from './entries.ts';
import { type KnownProducts, knownProducts, twinKey } from './known-products.ts';
import type { Row, Sheet } from './sheet.ts';
import { findTables, type Layout, nameAmong, type Table } from './table.ts';
import { unusedColumns } from './unused-columns.ts';

const MOST_PROBLEMS_SHOWN = 100;

type Placed = Entry & { place: PriceListPlace };

/** An entry for all that a sheet holds, in the order of its rows. */
function entriesOf(
  { sheet, titles, tables }: Layout,
  sheets: readonly Sheet[],
  known: KnownProducts,
): Placed[] {
  const at = (row: number, entry: Entry): Placed => ({
    ...entry,
    place: { ...nameAmong(sheets, sheet), row },
  });
  const ofTable = (table: Table): Placed[] => [
    ...unusedColumns(table).map((unused): Placed => at(table.headerRow, { unused })),
    ...table.rows.map((row: Row): Placed => at(row.row, readEntry(row, table, known))),
  ];
  const ofTitles = titles.map((row: Row): Placed => at(row.row, readRemark(row)));
  const { problem } = readRemark({ cells: [sheet.name ?? ''] });
  // A sheet of notes can still say what the others' prices are for.
  if (tables.length === 0)
    return [
      at(1, { unused: phrase('catalogue.unused.sheet') }),
      ...ofTitles.filter((title) => title.problem),
    ];
  return [at(1, { problem }), ...ofTitles, ...tables.flatMap(ofTable)].sort(
    (a: Placed, b: Placed): number => a.place.row - b.place.row,
  );
}

/** What becomes of a second row for one product. Saying the same thing twice is no problem. */
function repeating(first: PriceListChange, { name, koboPerKg }: PriceListChange): Entry {
  const firstRow = first.sheet ? `${first.row} of ${first.sheet}` : first.row;
  if (nameKey(name) !== nameKey(first.name))
    return { problem: phrase('catalogue.row.closeName', { name, known: first.name }) };
  return first.koboPerKg === koboPerKg
    ? { unused: phrase('catalogue.unused.repeated', { name, firstRow }) }
    : { problem: phrase('catalogue.row.repeated', { name, firstRow }) };
}

function oneWishEach(entries: readonly Placed[]): Placed[] {
  const wishes = new Map<string, PriceListChange>();
  return entries.map((entry: Placed): Placed => {
    if (!entry.wish) return entry;
    const wish = { ...entry.wish, ...entry.place };
    const key = wish.kind === 'add' ? twinKey(wish.name) : wish.productId;
    const first = wishes.get(key);
    if (first) return { ...repeating(first, wish), place: entry.place };
    wishes.set(key, wish);
    return { ...entry, wish };
  });
}

function told(entries: readonly Placed[], part: 'problem' | 'unused'): PriceListProblem[] {
  return entries.flatMap(({ place, [part]: cause }: Placed): PriceListProblem[] =>
    cause ? [{ ...place, cause }] : [],
  );
}

/** What a price list would do to these products. Those that it does not name are left alone. */
export function planImport(sheets: readonly Sheet[], products: readonly ProductSnapshot[]): ImportPlan {
  const known = knownProducts(products);
  const entries = oneWishEach(
    findTables(sheets).flatMap((layout: Layout) => entriesOf(layout, sheets, known)),
  );
  const problems = told(entries, 'problem');
  const pricedCount = entries.filter(({ wish, keepsPrice }: Placed) => wish ?? keepsPrice).length;
  if (pricedCount === 0 && problems.length === 0) throw refuse('noPrices');
  const changes = entries
    .flatMap(({ wish }: Placed): PriceListChange[] => (wish ? [wish] : []))
    .filter((wish: PriceListChange): boolean => wish.kind === 'add' || wish.koboPerKg !== wish.wasKoboPerKg);
  const additions = changes.filter(({ kind }: PriceListChange): boolean => kind === 'add');
  if (products.length + additions.length > MAX_PRODUCTS) throw refuse('full', { max: MAX_PRODUCTS });
  return {
    changes,
    unchangedCount: pricedCount - changes.length,
    problems: problems.slice(0, MOST_PROBLEMS_SHOWN),
    problemCount: problems.length,
    unused: told(entries, 'unused'),
    fingerprint: createHash('sha256').update(JSON.stringify(changes)).digest('base64url'),
  };
}
