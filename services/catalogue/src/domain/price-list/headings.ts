import type { State } from '@tunlo/nigeria/states';
import { wordsOf } from '@tunlo/units/text';
import { stateHeaded } from './states.ts';

/** What a column holds, going by its heading. A `figure` is a number that is no price of ours. */
export type Role =
  | 'name'
  | 'description'
  | 'category'
  | 'unit'
  | 'quantity'
  | 'newPrice'
  | 'price'
  | 'sellingPrice'
  | 'oldPrice'
  | 'amount'
  | 'state'
  | 'statePrice'
  | 'storage'
  | 'figure'
  | 'other';

export type Heading = {
  index: number;
  text: string;
  words: string;
  role: Role /** Of a `statePrice`. */;
  state?: State;
};

const GOODS = '(product|material|item)s?';
const WASTE = `(${GOODS}|wastes?|scraps?|goods|commodit(y|ies)|recyclables?)`;
const PRICE = String.raw`(\b(unit|new|buying)?(prices?|rates?|costs?)(per\w*)?\b|^(in )?(naira|ngn|n (per )?kg|per kg)\b)`;
const withPrice = (words: string): RegExp => new RegExp(String.raw`(?=.*${PRICE})(?=.*\b(${words}))`);

/** The first that fits a heading's words decides. */
const ROLES: readonly [Role, RegExp][] = [
  ['state', /^(states?( names?)?|name of state)$/],
  ['storage', /^((new|agents?|agent s) )?storage( (rates?|prices?|fees?|costs?|in|naira|ngn|n|per|kg))*$/],
  ['name', new RegExp(`^(${GOODS}( ?names?)?|names?( ?of ?${WASTE})?|${WASTE} names?)$`)],
  [
    'description',
    new RegExp(
      `^(${WASTE}( ${WASTE})?( ?(type|description))?|(types?|kind|description)( of ${WASTE})?|particulars|details)$`,
    ),
  ],
  ['category', new RegExp(`^(${WASTE} ?)?categor(y|ies)$`)],
  [
    'unit',
    /^((price|pricing) )?(units?( ?of ?\w+)?|per|uom|u o m|measure(ment)?|basis|currency)$|^(priced|sold) (per|by)$/,
  ],
  [
    'figure',
    /\b(total|change|increase|decrease|diff\w*|margin|vat|tax|storage|discount|exchange|transport|percent)\b/,
  ],
  ['other', withPrice('date|list|notes?|status')],
  ['oldPrice', withPrice('old|prev|former|last|was')],
  ['newPrice', withPrice('new|revised|updated|proposed|adjusted|next')],
  ['sellingPrice', withPrice('sell|sale|resale|retail')],
  ['price', new RegExp(PRICE)],
  ['newPrice', /^(new|revised)( (amount|naira|ngn|n|per|kg))*$/],
  ['price', /^(amount|value) .*\b(per|kg)\b|^(current|now)$/],
  ['amount', /^(amount|value)\b/],
  ['figure', /^(old|previous|was|s n|sn|no|id|code|sku)$|\b(min|minimum|max|maximum|stock|code|grade)\b/],
  ['quantity', /^(qty|quantity|weight|wt|kgs?|tonnage)\b/],
];

export const PRICE_ROLES: readonly Role[] = ['newPrice', 'price', 'amount', 'sellingPrice'];

/** The columns that hold a product's own rates. */
export const OWN_RATE_ROLES: readonly Role[] = ['statePrice', 'storage'];

export function headingWords(text: string): string {
  const spaced = text
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .replaceAll('₦', ' naira ')
    .replaceAll('%', ' percent ');
  return wordsOf(spaced).join(' ');
}

export function headingsOf(cells: readonly string[]): Heading[] {
  return cells.map((text: string, index: number): Heading => {
    const words = headingWords(text.slice(0, 100));
    const state = stateHeaded(words);
    if (state) return { index, text, words, role: 'statePrice', state };
    const [role = 'other'] = ROLES.find(([, pattern]: [Role, RegExp]): boolean => pattern.test(words)) ?? [];
    return { index, text, words, role };
  });
}

export function withRole(headings: readonly Heading[], ...roles: Role[]): Heading[] {
  return headings.filter(({ role }: Heading): boolean => roles.includes(role));
}

/** Whether a row is a header, as against a title or a price. */
export function namesColumns(cells: readonly string[]): boolean {
  const headings = headingsOf(cells);
  return (
    withRole(headings, 'name', 'description').length > 0 &&
    withRole(headings, ...PRICE_ROLES, ...OWN_RATE_ROLES).length > 0
  );
}
