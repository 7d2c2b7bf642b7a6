import type { ProductEdit } from '@tunlo/contracts/catalogue/api';
import type { Product } from '@tunlo/contracts/catalogue/product';
import { checkedBy, parsedBy } from '@tunlo/contracts/fields';
import { parseState, type State, states } from '@tunlo/nigeria/states';
import { plainNaira } from '@tunlo/units/money';
import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import * as z from 'zod';
import type { Shape } from '../shapes.ts';
import { listOf, nullable, price, storageRate } from '../typed.ts';

type StatePrice = { state: State; price: number };

export const stateField = parsedBy(parseState, 'common.required');

/** The list takes the place of all that the product had, so a state that it leaves out has the general price. */
function replacingAll(given: StatePrice[]): Parsed<ProductEdit['statePrices']> {
  const prices = new Map(given.map(({ state, price }: StatePrice) => [state, price]));
  const twice = given.find(({ state, price }: StatePrice): boolean => prices.get(state) !== price);
  if (twice) return reject('catalogue.stateTwice', { state: twice.state });
  return accept(Object.fromEntries(states.map((state: State) => [state, prices.get(state) ?? null])));
}

export const rateFields = {
  storage_rate: nullable(storageRate)
    .optional()
    .describe("The agent's profit in naira per kg. Null or empty for the default."),
  state_prices: checkedBy(listOf(z.object({ state: stateField, price })), replacingAll)
    .optional()
    .describe('Replaces all of them. An empty list leaves only the general price.'),
};

export function ratesShape({
  storageKoboPerKg,
  statePrices = {},
}: Product): Pick<Shape<'product'>, 'storage_rate' | 'state_prices'> {
  return {
    storage_rate: storageKoboPerKg === undefined ? null : plainNaira(storageKoboPerKg),
    state_prices: Object.entries(statePrices).map(([state, kobo]) => ({ state, price: plainNaira(kobo) })),
  };
}
