import { type Category, categories } from '@tunlo/contracts/catalogue/categories';
import { priceIn, statesPriced } from '@tunlo/contracts/catalogue/prices';
import { type Product, THUMBNAIL_SUFFIX } from '@tunlo/contracts/catalogue/product';
import { type Language, nameIn } from '@tunlo/contracts/languages';
import type { State } from '@tunlo/nigeria/states';

/** As many as keep the page under 30 KB, with names of the greatest length. */
export const PRICES_PER_PAGE = 48;

export type Asked = { language: Language; state: State | null; page: number };

export type Price = { name: string; category: Category; koboPerKg: number; picture: string };

export type PriceList = { prices: Price[]; nextPage: number | null; variesByState: boolean };

/** One page of prices, by category. A page past the end is the last. */
export function priceList(products: readonly Product[], { language, state, page }: Asked): PriceList {
  const lastPage = Math.max(1, Math.ceil(products.length / PRICES_PER_PAGE));
  const shown = Math.min(page, lastPage);
  const prices = products
    .toSorted((a, b) => categories.indexOf(a.category) - categories.indexOf(b.category))
    .slice((shown - 1) * PRICES_PER_PAGE, shown * PRICES_PER_PAGE)
    .map(
      (product): Price => ({
        name: nameIn(product.names, language),
        category: product.category,
        koboPerKg: priceIn(product, state),
        picture: product.image + THUMBNAIL_SUFFIX,
      }),
    );
  return {
    prices,
    nextPage: shown < lastPage ? shown + 1 : null,
    variesByState: statesPriced(...products).length > 0,
  };
}
