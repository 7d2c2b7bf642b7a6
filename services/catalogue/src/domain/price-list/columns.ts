import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { type Heading, PRICE_ROLES, type Role, withRole } from './headings.ts';
import { headsOtherUnit } from './other-units.ts';
import { cellAt, type Row } from './sheet.ts';

export type Columns = {
  name: Heading;
  price: Heading;
  category?: Heading;
  units: Heading[];
  quantity?: Heading;
};

const VAGUE = /^(type|kind|description|details|particulars)$/;

const isInOtherUnit = ({ text, words }: Heading): boolean => headsOtherUnit(text, words);
export const saysPerKg = ({ words }: Heading): boolean => /(kg|kilo|kilogram(me)?)s?\b/.test(words);
/** As against a price that may be for the row's whole quantity. */
export const isRate = (heading: Heading): boolean => saysPerKg(heading) || /rate|unit/.test(heading.words);

function only([first, second]: readonly Heading[]): Parsed<Heading | undefined> {
  if (!first || !second) return accept(first);
  return reject('catalogue.row.twoColumns', { first: first.text, second: second.text });
}

/** The headings of the first of these roles that has any. */
function best(headings: readonly Heading[], roles: readonly Role[]): Heading[] {
  return (
    roles.map((role: Role): Heading[] => withRole(headings, role)).find(({ length }) => length > 0) ?? []
  );
}

function preferring(headings: Heading[], isBetter: (heading: Heading) => boolean): Heading[] {
  return headings.some(isBetter) ? headings.filter(isBetter) : headings;
}

/** `Item` often heads the rows' numbers, with the names under `Description`. */
function nameHeadings(headings: readonly Heading[], rows: readonly Row[]): Heading[] {
  const holdsNoNumbers = ({ index }: Heading): boolean =>
    rows.filter((row: Row): boolean => /^\d+\.?$/.test(cellAt(row, index))).length * 2 < rows.length;
  const wordy = preferring(withRole(headings, 'name', 'description'), holdsNoNumbers);
  return preferring(best(wordy, ['name', 'description']), ({ words }) => !VAGUE.test(words));
}

function priceHeadings(headings: readonly Heading[], quantity: Heading | undefined): Heading[] {
  const inNairaPerKg = preferring(best(headings, PRICE_ROLES), (heading) => !isInOtherUnit(heading));
  return quantity ? preferring(inNairaPerKg, isRate) : inNairaPerKg;
}

/** Decides which column is which, or says why that would be a guess. */
export function chooseColumns(headings: readonly Heading[], rows: readonly Row[]): Parsed<Columns> {
  const [quantity] = withRole(headings, 'quantity');
  const name = only(nameHeadings(headings, rows));
  const price = only(priceHeadings(headings, quantity));
  const category = only(withRole(headings, 'category'));
  if (!name.ok) return name;
  if (!price.ok) return price;
  if (!category.ok) return category;
  if (!name.value || !price.value) return reject('catalogue.noHeader');

  const units = withRole(headings, 'unit');
  const unitUnsaid = /\bper unit\b/.test(price.value.words) && units.length === 0 && !quantity;
  const ofOtherQuantity = quantity !== undefined && isInOtherUnit(quantity);
  if (isInOtherUnit(price.value) || (!saysPerKg(price.value) && (unitUnsaid || ofOtherQuantity)))
    return reject('catalogue.row.priceNotPerKg', { heading: price.value.text });
  return accept({ name: name.value, price: price.value, category: category.value, units, quantity });
}
