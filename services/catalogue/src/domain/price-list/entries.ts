import { productName } from '@tunlo/contracts/catalogue/api';
import { type Category, categories } from '@tunlo/contracts/catalogue/categories';
import type { ProductSnapshot } from '@tunlo/contracts/catalogue/events';
import type { PriceListChange } from '@tunlo/contracts/catalogue/price-list';
import { checkInput, WHOLE_INPUT } from '@tunlo/contracts/problems';
import type { State } from '@tunlo/nigeria/states';
import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import { nameKey } from '../name-key.ts';
import type { KnownProducts } from './known-products.ts';
import { mentionsOtherUnit } from './other-units.ts';
import { readPrice } from './price-cell.ts';
import { quote } from './problem.ts';
import { cellAt, type Row } from './sheet.ts';
import type { Table } from './table.ts';

export const TOTAL = /^(grand|sub)?totals?$/;
/** What is left at the end of a name when the row has the wrong delimiter, or none. */
const PRICE_AFTER_NAME = /[\s;,|][^\s\d]{0,4}\d[\d.,]{0,20}$/;
const DITTO = /^(\P{L}*|-?do-?|ditto|same( as above)?)$/iu;
export const NO_NEW_PRICE = /^([-–—]*|no change|unchanged)$/i;
/** What a wrong encoding leaves of `Ƙ` or `ọ`: a question mark, the replacement character, or `á»` and its like. */
const LOST_LETTERS = /[?\ufffd]|[ÃÂÆÉÌ][^\p{ASCII}\p{L}]|á[»º¹]/u;

/** A state's price, or with no state a storage rate. A rate of null ends it. */
export type RateWish = { name: string; state: State | null; koboPerKg: number | null };

/** What a row, or a cell of it, comes to. `unused` is the part of it that has no effect, and is told to the operator. */
export type Entry = {
  wish?: PriceListChange;
  rateWish?: RateWish;
  problem?: Phrase;
  unused?: Phrase;
  keepsPrice?: boolean;
};

/** A title, a total, a note or the heading of a section. One that names another unit may govern any price. */
export function readRemark({ cells }: Pick<Row, 'cells'>): Entry {
  const unit = cells.find(mentionsOtherUnit);
  if (unit !== undefined) return { problem: phrase('catalogue.row.otherUnit', { unit: quote(unit) }) };
  return { unused: phrase('catalogue.unused.row', { text: quote(cells.filter(Boolean).join(', ')) }) };
}

function readCategory(typed: string): Category | undefined {
  const key = nameKey(typed).replace(/(waste|material)s?$/, '');
  return categories.find((category: Category): boolean => category === key);
}

export function readNewName(cell: string, known: KnownProducts): Parsed<string> {
  if (DITTO.test(cell)) return reject('catalogue.row.nameMissing');
  const checked = checkInput(productName, cell);
  if (!checked.ok)
    return { ok: false, problem: checked.fields[WHOLE_INPUT]?.[0] ?? phrase('common.invalid') };
  const name = checked.value;
  if (LOST_LETTERS.test(name)) return reject('catalogue.row.lostLetters', { name });
  if (mentionsOtherUnit(name)) return reject('catalogue.row.otherUnit', { unit: name });
  const close = known.closeTo(name);
  return close ? reject('catalogue.row.closeName', { name, known: close.names.en }) : accept(name);
}

function readKnown(row: Row, table: Table, product: ProductSnapshot): Entry {
  const { price: priceColumn, category: categoryColumn } = table.columns;
  const { id: productId, names, koboPerKg: wasKoboPerKg, retired } = product;
  const name = names.en;
  const typed = cellAt(row, priceColumn.index);
  if (
    priceColumn.role === 'newPrice' &&
    NO_NEW_PRICE.test(typed) &&
    row.cells.length <= table.headings.length
  )
    return { keepsPrice: true, unused: phrase('catalogue.unused.noNewPrice', { name }) };
  if (typed === '') return { problem: phrase('catalogue.row.priceMissing', { name }) };
  const price = readPrice(row, table, wasKoboPerKg);
  if (!price.ok) return { problem: price.problem };
  const category = cellAt(row, categoryColumn?.index);
  const isMoved = category !== '' && readCategory(category) !== product.category;
  return {
    wish: { kind: 'reprice', row: row.row, name, koboPerKg: price.value, productId, wasKoboPerKg, retired },
    unused: isMoved ? phrase('catalogue.unused.category', { name, category: quote(category) }) : undefined,
  };
}

function readUnknown(row: Row, table: Table, known: KnownProducts): Entry {
  const name = readNewName(cellAt(row, table.columns.name.index), known);
  if (!name.ok) return { problem: name.problem };
  if (cellAt(row, table.columns.price.index) === '')
    return { problem: phrase('catalogue.row.priceMissing', { name: name.value }) };
  const price = readPrice(row, table, undefined);
  if (!price.ok) return { problem: price.problem };
  const typed = cellAt(row, table.columns.category?.index);
  if (typed === '') return { problem: phrase('catalogue.row.unknownProduct', { name: name.value }) };
  const category = readCategory(typed);
  if (!category) return { problem: phrase('catalogue.row.unknownCategory', { category: quote(typed) }) };
  return { wish: { kind: 'add', row: row.row, name: name.value, koboPerKg: price.value, category } };
}

export function readEntry(row: Row, table: Table, known: KnownProducts): Entry {
  const name = cellAt(row, table.columns.name.index);
  const product = known.named(name);
  if (product) return readKnown(row, table, product);
  const [first = ''] = row.cells.filter(Boolean);
  if (TOTAL.test(nameKey(name || first))) return readRemark(row);
  const hasFigure = /\d/.test(cellAt(row, table.columns.price.index));
  const hasCategory = name !== '' && readCategory(cellAt(row, table.columns.category?.index)) !== undefined;
  if (hasFigure || hasCategory) return readUnknown(row, table, known);
  const runTogether = PRICE_AFTER_NAME.test(first) && known.named(first.replace(PRICE_AFTER_NAME, ''));
  if (!runTogether) return readRemark(row);
  return { problem: phrase('catalogue.row.priceMissing', { name: runTogether.names.en }) };
}
