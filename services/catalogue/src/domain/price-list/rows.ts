import type { ProductSnapshot } from '@tunlo/contracts/catalogue/events';
import { ownRate } from '@tunlo/contracts/catalogue/own-rates';
import { priceIn } from '@tunlo/contracts/catalogue/prices';
import type { State } from '@tunlo/nigeria/states';
import { type Parsed, reject } from '@tunlo/units/parsed';
import { phrase } from '@tunlo/units/phrase';
import { nameKey } from '../name-key.ts';
import { type Entry, NO_NEW_PRICE, readEntry, readNewName, TOTAL } from './entries.ts';
import type { Heading } from './headings.ts';
import type { KnownProducts } from './known-products.ts';
import { readPrice } from './price-cell.ts';
import { cellAt, type Row } from './sheet.ts';
import { readStates } from './states.ts';
import type { Table } from './table.ts';

const ENDS_A_RATE = /^(default|general)( (price|rate))?$/i;

/** A cell that may hold a state's price, or with no state the storage rate. */
type RateCell = { heading: Heading; state: State | null };
type Named = { name: string; product: ProductSnapshot | undefined };

function readRate(row: Row, table: Table, { name, product }: Named, { heading, state }: RateCell): Entry {
  const typed = cellAt(row, heading.index);
  const wasKoboPerKg = ownRate(product, state);
  if (ENDS_A_RATE.test(typed)) return { rateWish: { name, state, koboPerKg: null } };
  if (NO_NEW_PRICE.test(typed)) {
    if (heading.role !== 'newPrice' && !table.columns.own.includes(heading))
      return { problem: phrase('catalogue.row.priceMissing', { name }) };
    if (wasKoboPerKg === null) return {};
    return {
      unused: phrase(`catalogue.unused.${state ? 'noStatePrice' : 'noStorageRate'}`, {
        name,
        ...(state && { state }),
      }),
    };
  }
  const today = state && product ? priceIn(product, state) : wasKoboPerKg;
  const rate = readPrice(
    row,
    { ...table, columns: { ...table.columns, price: heading } },
    today ?? undefined,
  );
  return rate.ok ? { rateWish: { name, state, koboPerKg: rate.value } } : { problem: rate.problem };
}

/** Where states lead the rows, an empty cell under one may be a merged cell, and mean the same again. */
function statesOf(row: Row, { columns: { state, name }, rows }: Table): Parsed<State[]> {
  const cell = cellAt(row, state?.index);
  if (cell !== '' || !state || state.index > name.index) return readStates(cell);
  const first = rows.find((each: Row): boolean => cellAt(each, state.index) !== '');
  return first && first.row < row.row ? reject('catalogue.row.stateMissing') : readStates(cell);
}

/** All that a row asks for: a general price, prices in states, and a storage rate. */
export function readRow(row: Row, table: Table, known: KnownProducts): Entry[] {
  const { name: nameColumn, price, own, state: stateColumn } = table.columns;
  const typedName = cellAt(row, nameColumn.index);
  const product = known.named(typedName);
  const hasFigure = [price, ...own].some(({ index }: Heading): boolean => /\d/.test(cellAt(row, index)));
  const isTotal = TOTAL.test(nameKey(typedName || (row.cells.find(Boolean) ?? '')));
  if ((own.length === 0 && !stateColumn) || (!product && (!hasFigure || isTotal)))
    return [readEntry(row, table, known)];

  const states = statesOf(row, table);
  if (!states.ok) return [{ problem: states.problem }];
  const name = product ? ({ ok: true, value: product.names.en } as const) : readNewName(typedName, known);
  if (!name.ok) return [{ problem: name.problem }];
  const hasPriceColumn = !own.includes(price);
  const cells = [
    ...(hasPriceColumn ? states.value.map((state: State): RateCell => ({ heading: price, state })) : []),
    ...own.map((heading: Heading): RateCell => ({ heading, state: heading.state ?? null })),
  ];
  const rates = cells.map(
    (cell: RateCell): Entry => readRate(row, table, { name: name.value, product }, cell),
  );
  const hasOnlyOwnRates = cellAt(row, price.index) === '' && rates.some(({ rateWish }: Entry) => rateWish);
  const hasGeneralPrice = hasPriceColumn && states.value.length === 0 && !hasOnlyOwnRates;
  const entries = hasGeneralPrice ? [readEntry(row, table, known), ...rates] : rates;
  const firstProblem = entries.find(({ problem }: Entry) => problem);
  return firstProblem ? [firstProblem] : entries;
}
