import { createHash } from 'node:crypto';
import type { ProductSnapshot } from '@tunlo/contracts/catalogue/events';
import type { ImportPlan, PriceListChange, PriceListProblem } from '@tunlo/contracts/catalogue/price-list';
import { MAX_PRODUCTS } from '@tunlo/contracts/catalogue/product';
import { refuse } from '@tunlo/contracts/catalogue/refusals';
import { phrase } from '@tunlo/units/phrase';
import { nameKey } from '../name-key.ts';
import { type Entry, readRemark } from './entries.ts';
import { headingWords } from './headings.ts';
import { type KnownProducts, knownProducts, twinKey } from './known-products.ts';
import { type Placed, rowNamed, withRates } from './rate-changes.ts';
import { readRow } from './rows.ts';
import type { Row, Sheet } from './sheet.ts';
import { stateHeaded } from './states.ts';
import { findTables, type Layout, nameAmong, type Table } from './table.ts';
import { unusedColumns } from './unused-columns.ts';

const MOST_PROBLEMS_SHOWN = 100;

/** A sheet called Kano, or a line that says only `Kano prices`, must not set every state's. */
function namingAState(cells: readonly string[]): Entry {
  const [text = '', ...others] = cells.filter(Boolean);
  const isState = others.length === 0 && stateHeaded(headingWords(text.slice(0, 100)));
  return isState ? { problem: phrase('catalogue.row.stateAbove', { text }) } : {};
}

function saysStates({ columns }: Table): boolean {
  return columns.state !== undefined || columns.own.some(({ state }) => state);
}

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
    ...table.rows.flatMap((row: Row) => readRow(row, table, known).map((entry) => at(row.row, entry))),
  ];
  const ofTitles = titles.map((row: Row): Placed => at(row.row, readRemark(row)));
  const { problem } = readRemark({ cells: [sheet.name ?? ''] });
  // A sheet of notes can still say what the others' prices are for.
  if (tables.length === 0)
    return [
      at(1, { unused: phrase('catalogue.unused.sheet') }),
      ...ofTitles.filter((title) => title.problem),
    ];
  const lines = [{ row: 1, cells: [sheet.name ?? ''] }, ...sheet.rows];
  const ofStates = tables.every(saysStates)
    ? []
    : lines.map(({ row, cells }: Row) => at(row, namingAState(cells)));
  return [at(1, { problem }), ...ofStates, ...ofTitles, ...tables.flatMap(ofTable)].sort(
    (a: Placed, b: Placed): number => a.place.row - b.place.row,
  );
}

/** What becomes of a second row for one product. Saying the same thing twice is no problem. */
function repeating(first: PriceListChange, { name, koboPerKg }: PriceListChange): Entry {
  const firstRow = rowNamed(first);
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
  const entries = withRates(
    oneWishEach(findTables(sheets).flatMap((layout: Layout) => entriesOf(layout, sheets, known))),
    known,
  );
  const problems = told(entries, 'problem');
  const pricedCount = entries.filter(
    ({ wish, rate, keepsPrice }: Placed) => wish ?? rate ?? keepsPrice,
  ).length;
  if (pricedCount === 0 && problems.length === 0) throw refuse('noPrices');
  const changes = entries
    .flatMap(({ wish }: Placed): PriceListChange[] => (wish ? [wish] : []))
    .filter((wish: PriceListChange): boolean => wish.kind === 'add' || wish.koboPerKg !== wish.wasKoboPerKg);
  const rateChanges = entries.flatMap(({ rate }: Placed) =>
    rate && rate.koboPerKg !== rate.wasKoboPerKg ? [rate] : [],
  );
  const additions = changes.filter(({ kind }: PriceListChange): boolean => kind === 'add');
  if (products.length + additions.length > MAX_PRODUCTS) throw refuse('full', { max: MAX_PRODUCTS });
  return {
    changes,
    rateChanges,
    unchangedCount: pricedCount - changes.length - rateChanges.length,
    problems: problems.slice(0, MOST_PROBLEMS_SHOWN),
    problemCount: problems.length,
    unused: told(entries, 'unused'),
    fingerprint: createHash('sha256')
      .update(JSON.stringify([...changes, ...rateChanges]))
      .digest('base64url'),
  };
}
