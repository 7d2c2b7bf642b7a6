import { STORAGE_RANGE } from '@tunlo/contracts/catalogue/own-rates';
import { isBigMove } from '@tunlo/contracts/catalogue/price-list';
import { MAX_KOBO_PER_KG, type MoneyRange, parseMoney } from '@tunlo/units/money';
import { type Parsed, reject } from '@tunlo/units/parsed';
import { GRAMS_PER_KG, parseWeight } from '@tunlo/units/weight';
import { isRate, saysPerKg } from './columns.ts';
import { OWN_RATE_ROLES, PRICE_ROLES, type Role } from './headings.ts';
import { isNairaPerKg, mentionsOtherUnit } from './other-units.ts';
import { quote } from './problem.ts';
import { cellAt, type Row } from './sheet.ts';
import type { Table } from './table.ts';

/** Windows-1252 has no ₦, so Excel saves a question mark in its place. */
const LOST_NAIRA_SIGN = /^\? ?(?=\d)/;
/** A formula's result, with the noise that binary fractions leave in its last digits. */
const COMPUTED = /^\d+\.\d{10,}$/;
const SPLIT_NUMBER = /^\D{0,5}(\d{1,3},\d{3}(\.\d+)?|[\d.]+,\d{1,2})(\s?(\/|per |naira).*)?$/i;
const NUMERIC_ROLES: readonly Role[] = [...PRICE_ROLES, ...OWN_RATE_ROLES, 'oldPrice', 'quantity', 'figure'];

function priceIn(cell: string, range: MoneyRange = { maxKobo: MAX_KOBO_PER_KG }): Parsed<number> {
  const typed = cell.replace(LOST_NAIRA_SIGN, '');
  return parseMoney(COMPUTED.test(typed) ? Number(typed).toPrecision(12) : typed, range);
}

/** Whether a comma with no quotation marks around it may have split the price, which would read `8,250` as ₦8. */
function mayBeSplit(row: Row, { headings, columns }: Table, wasKoboPerKg: number | undefined): boolean {
  const { index } = columns.price;
  const joinedFrom = (first: number): string => `${cellAt(row, first)},${cellAt(row, first + 1)}`;
  const nextHoldsNumbers = NUMERIC_ROLES.includes(headings[index + 1]?.role ?? 'other');
  if (SPLIT_NUMBER.test(joinedFrom(index)) && (!nextHoldsNumbers || row.cells.length > headings.length))
    return true;
  const isLikely = (typed: string): boolean => {
    const price = priceIn(typed);
    return price.ok && wasKoboPerKg !== undefined && !isBigMove(wasKoboPerKg, price.value);
  };
  return !isLikely(cellAt(row, index)) && [index - 1, index].map(joinedFrom).some(isLikely);
}

/** The cell, if there is one, by which the row's price is for something other than a kg. */
function otherUnitIn(row: Row, { headings, columns }: Table): string | undefined {
  const { name, price, units, quantity } = columns;
  const unit = units.map(({ index }): string => cellAt(row, index)).find((cell) => !isNairaPerKg(cell));
  const counted = cellAt(row, quantity?.index);
  const countedIn =
    /\d/.test(counted) && !saysPerKg(price) && !isNairaPerKg(counted.replace(/^[\d., ]+/, ''));
  const bearsOnPrice = (index: number): boolean =>
    index === price.index ||
    (index !== name.index && !NUMERIC_ROLES.includes(headings[index]?.role ?? 'other'));
  const noted = row.cells.find((cell, index) => bearsOnPrice(index) && mentionsOtherUnit(cell));
  return unit ?? (countedIn ? counted : noted);
}

/** Beside a quantity an `Amount` may always be the total. A `Price` may, unless it is nearer today's as it stands. */
function mayBeTotal(row: Row, { columns }: Table, kobo: number, wasKoboPerKg: number | undefined): boolean {
  const counted = cellAt(row, columns.quantity?.index);
  if (counted === '' || isRate(columns.price)) return false;
  const grams = parseWeight(counted);
  if (grams.ok && grams.value === GRAMS_PER_KG) return false;
  if (columns.price.role === 'amount' || wasKoboPerKg === undefined) return true;
  if (!grams.ok) return isBigMove(wasKoboPerKg, kobo);
  const gap = (koboPerKg: number): number => Math.abs(Math.log(koboPerKg / wasKoboPerKg));
  return gap((kobo * GRAMS_PER_KG) / grams.value) < gap(kobo);
}

/** A row's price in kobo per kg, unless it can be read in two ways. `wasKoboPerKg` is its product's, if it has one. */
export function readPrice(row: Row, table: Table, wasKoboPerKg: number | undefined): Parsed<number> {
  const typed = cellAt(row, table.columns.price.index);
  if (table.commaSeparated) {
    if (row.cells.slice(table.headings.length).some(Boolean)) return reject('catalogue.row.extraCells');
    if (mayBeSplit(row, table, wasKoboPerKg)) return reject('catalogue.row.splitPrice');
  }
  const unit = otherUnitIn(row, table);
  if (unit !== undefined) return reject('catalogue.row.otherUnit', { unit: quote(unit) });
  const price = priceIn(typed, table.columns.price.role === 'storage' ? STORAGE_RANGE : undefined);
  if (price.ok && mayBeTotal(row, table, price.value, wasKoboPerKg))
    return reject('catalogue.row.mayBeTotal', { price: typed, heading: table.columns.price.text });
  return price;
}
