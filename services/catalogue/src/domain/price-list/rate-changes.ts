import { ownRate } from '@tunlo/contracts/catalogue/own-rates';
import type {
  PriceListChange,
  PriceListPlace,
  PriceListRateChange,
} from '@tunlo/contracts/catalogue/price-list';
import { phrase } from '@tunlo/units/phrase';
import { nameKey } from '../name-key.ts';
import type { Entry } from './entries.ts';
import type { KnownProducts } from './known-products.ts';

export type Placed = Entry & { place: PriceListPlace; rate?: PriceListRateChange };

export function rowNamed({ row, sheet }: PriceListPlace): string | number {
  return sheet ? `${row} of ${sheet}` : row;
}

/** Gives each wish for a rate its product, which the list itself may add. Only the first for any rate counts. */
export function withRates(entries: readonly Placed[], known: KnownProducts): Placed[] {
  const general = new Map(
    entries.flatMap(({ wish }: Placed): [string, PriceListChange][] =>
      wish ? [[nameKey(wish.name), wish]] : [],
    ),
  );
  const firsts = new Map<string, PriceListRateChange>();
  return entries.map((entry: Placed): Placed => {
    if (!entry.rateWish) return entry;
    const { place, rateWish } = entry;
    const { state, koboPerKg } = rateWish;
    const product = known.named(rateWish.name);
    const priced = general.get(nameKey(rateWish.name));
    const { name } = priced ?? rateWish;
    const generalKoboPerKg = (priced ?? product)?.koboPerKg;
    if (generalKoboPerKg === undefined)
      return { place, problem: phrase('catalogue.row.noGeneralPrice', { name }) };

    const key = `${state}:${name}`;
    const first = firsts.get(key);
    if (first?.koboPerKg === koboPerKg) return { place };
    if (first) {
      const params = { name: state ? `${name} in ${state}` : `Storing ${name}`, firstRow: rowNamed(first) };
      return { place, problem: phrase('catalogue.row.repeated', params) };
    }
    const rate = {
      ...place,
      name,
      state,
      wasKoboPerKg: ownRate(product, state),
      koboPerKg,
      generalKoboPerKg,
    };
    firsts.set(key, rate);
    return { place, rate };
  });
}
