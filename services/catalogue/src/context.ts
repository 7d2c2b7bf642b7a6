import type { Kit } from '@tunlo/service-kit/kit';
import type { Pictures } from './store/pictures.ts';
import type { Prices } from './store/prices.ts';
import type { Products } from './store/products.ts';

/** What every command and query works with. */
export type Context = Pick<Kit, 'clock' | 'transact'> & {
  products: Products;
  prices: Prices;
  pictures: Pictures;
};
