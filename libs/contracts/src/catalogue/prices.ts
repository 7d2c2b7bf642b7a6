import type { ProductSnapshot } from './events.ts';

export type Rates = Pick<ProductSnapshot, 'koboPerKg' | 'statePrices' | 'storageKoboPerKg'>;

/** With no state, the general price. */
export function priceIn({ koboPerKg, statePrices }: Rates, state: string | null | undefined): number {
  return (state ? statePrices?.[state] : undefined) ?? koboPerKg;
}

/** The product with that state's price in the place of its general one. */
export function pricedIn<P extends Rates>(product: P, state: string | null | undefined): P {
  const koboPerKg = priceIn(product, state);
  return koboPerKg === product.koboPerKg ? product : { ...product, koboPerKg };
}

/** The states in which any of these products has a price of its own, by name. */
export function statesPriced(...products: readonly Rates[]): string[] {
  return [...new Set(products.flatMap(({ statePrices = {} }: Rates) => Object.keys(statePrices)))].sort();
}
