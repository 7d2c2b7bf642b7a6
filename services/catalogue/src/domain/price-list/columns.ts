import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { type Heading, OWN_RATE_ROLES, PRICE_ROLES, type Role, withRole } from './headings.ts';
import { headsOtherUnit } from './other-units.ts';
import { cellAt, type Row } from './sheet.ts';
import { headsGeneralPrice, mentionsState } from './states.ts';

export type Columns = {
  name: Heading;
  /** In a table with no general price, the first of `own`. */
  price: Heading;
  /** A column for each state, and one for the storage rate. */
  own: Heading[];
  /** It says which state each row's `price` is for. */
  state?: Heading;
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

function chooseOwnRates(
  headings: readonly Heading[],
  price: Heading | undefined,
): Parsed<Pick<Columns, 'own' | 'state'>> {
  const own = withRole(headings, ...OWN_RATE_ROLES);
  const [ofState] = withRole(own, 'statePrice');
  const state = only(withRole(headings, 'state'));
  if (!state.ok) return state;
  const doubled = own
    .map((one) => only(own.filter((other) => other.state === one.state)))
    .find(({ ok }) => !ok);
  if (doubled && !doubled.ok) return doubled;
  if (state.value && ofState) return reject('catalogue.row.statesTwice', { heading: ofState.text });
  // Beside a column for Kano, `Price in Lagoss` is no general price.
  if (price && (mentionsState(price.words) || (ofState && !headsGeneralPrice(price.words))))
    return reject('catalogue.row.whichState', { heading: price.text });
  return accept({ own, state: state.value });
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
  const byState = chooseOwnRates(headings, price.value);
  if (!byState.ok) return byState;
  const first = price.value ?? byState.value.own[0];
  if (!name.value || !first) return reject('catalogue.noHeader');

  const units = withRole(headings, 'unit');
  const unitUnsaid = /\bper unit\b/.test(first.words) && units.length === 0 && !quantity;
  const ofOtherQuantity = quantity !== undefined && isInOtherUnit(quantity);
  if (isInOtherUnit(first) || (!saysPerKg(first) && (unitUnsaid || ofOtherQuantity)))
    return reject('catalogue.row.priceNotPerKg', { heading: first.text });
  return accept({
    name: name.value,
    price: first,
    category: category.value,
    units,
    quantity,
    ...byState.value,
  });
}
