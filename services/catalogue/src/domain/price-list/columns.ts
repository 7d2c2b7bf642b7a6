import { phrase } from '@tunlo/units/phrase';
import { nameKey } from '../name-key.ts';
import { refuseRow } from './problem.ts';

const NAME = /^((product|material|item)s?(name)?|names?(of(product|material|item))?)$/;
const PRICE = /^(new|unit|buying)?(prices?|rate|amount|naira|ngn)(in|naira|ngn|n|per|kg|kilo|kilogram)*$/;
const PRICE_IN_OTHER_UNITS = /^(new|unit|buying)?(price|rate).*(ton|kobo|usd|dollar|bag|piece|pound|lb)/;
const CATEGORY = /^(product)?category$/;
const UNIT = /^(unit|per|uom)$/;

/** Where each thing is in a row, counting from 0. */
export type Columns = { name: number; price: number; category?: number; unit?: number };

type Heading = { index: number; text: string; key: string };

function headingsOf(cells: readonly string[]): Heading[] {
  return cells.map((text: string, index: number): Heading => ({ index, text, key: nameKey(text) }));
}

function matching(headings: readonly Heading[], pattern: RegExp): Heading[] {
  return headings.filter(({ key }: Heading): boolean => pattern.test(key));
}

function only([first, second]: readonly Heading[], row: number): Heading | undefined {
  if (!first || !second) return first;
  const cause = phrase('catalogue.row.twoColumns', { first: first.text, second: second.text });
  throw refuseRow({ row, cause });
}

/** Reads a row as the one that names the columns. Null if it is some other row, such as a title. */
export function readColumns(cells: readonly string[], row: number): Columns | null {
  const headings = headingsOf(cells);
  const names = matching(headings, NAME);
  const prices = matching(headings, PRICE);
  const [misfit] = matching(headings, PRICE_IN_OTHER_UNITS);
  if (names.length > 0 && prices.length === 0 && misfit) {
    throw refuseRow({ row, cause: phrase('catalogue.row.priceNotPerKg', { heading: misfit.text }) });
  }
  const newPrices = matching(prices, /^new/);
  const name = prices.length > 0 ? only(names, row) : undefined;
  const price = name && only(newPrices.length > 0 ? newPrices : prices, row);
  if (!name || !price) return null;
  return {
    name: name.index,
    price: price.index,
    category: only(matching(headings, CATEGORY), row)?.index,
    unit: only(matching(headings, UNIT), row)?.index,
  };
}
