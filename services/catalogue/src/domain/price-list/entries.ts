import { productName } from '@tunlo/contracts/catalogue/api';
import { checkInput, WHOLE_INPUT } from '@tunlo/contracts/problems';
import { parsePrice } from '@tunlo/units/money';
import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { phrase } from '@tunlo/units/phrase';
import { nameKey } from '../name-key.ts';
import type { Row, Table } from './table.ts';

/** Windows-1252 has no ₦, so Excel saves a question mark in its place. */
const LOST_NAIRA_SIGN = /^\? ?(?=\d)/;
const PER_KG = /^(per|1)?(kgs?|kilos?|kilogram(me)?s?)$/;
const TOTAL = /^(grand|sub)?totals?$/;
/** What is left at the end of a name when the row has the wrong delimiter, or none. */
const DELIMITED_PRICE = /[;,|] ?\D{0,4}\d[\d.,]{0,20}$/;
const SPACED_PRICE = / [₦N]?\d[\d.,]{0,20}$/;

export type Entry = { name: string; category: string; koboPerKg: number };

function cellAt({ cells }: Row, column: number | undefined): string {
  return column === undefined ? '' : (cells[column] ?? '');
}

/** A total, a note or the heading of a section. A product's name on its own is none of these: it lacks a price. */
export function isRemark(row: Row, isProduct: (name: string) => boolean): boolean {
  const [first = '', ...others] = row.cells.filter(Boolean);
  if (isProduct(first) || isProduct(first.replace(SPACED_PRICE, ''))) return false;
  return TOTAL.test(nameKey(first)) || (others.length === 0 && !DELIMITED_PRICE.test(first));
}

/** Whether a comma with no quotation marks around it has split a cell, which would read `1,250` as ₦1. */
function hasSplitCell(row: Row, { delimiter, headings, columns }: Table): boolean {
  if (row.cells.slice(headings.length).some(Boolean)) return true;
  const next = columns.price + 1;
  const hasSpareCell = row.cells.length > headings.length || !headings[next];
  return delimiter === ',' && hasSpareCell && /^\d[\d.]*$/.test(cellAt(row, next));
}

function readName(cell: string): Parsed<string> {
  if (cell === '') return reject('catalogue.row.nameMissing');
  const checked = checkInput(productName, cell);
  if (checked.ok) return accept(checked.value);
  return { ok: false, problem: checked.fields[WHOLE_INPUT]?.[0] ?? phrase('common.invalid') };
}

export function readEntry(row: Row, table: Table): Parsed<Entry> {
  const { columns } = table;
  if (hasSplitCell(row, table)) return reject('catalogue.row.extraCells');
  const name = readName(cellAt(row, columns.name));
  if (!name.ok) return name;
  const unit = cellAt(row, columns.unit);
  if (unit !== '' && !PER_KG.test(nameKey(unit))) return reject('catalogue.row.otherUnit', { unit });
  const typedPrice = cellAt(row, columns.price);
  if (typedPrice === '') return reject('catalogue.row.priceMissing', { name: name.value });
  const price = parsePrice(typedPrice.replace(LOST_NAIRA_SIGN, ''));
  if (!price.ok) return price;
  return accept({ name: name.value, category: cellAt(row, columns.category), koboPerKg: price.value });
}
