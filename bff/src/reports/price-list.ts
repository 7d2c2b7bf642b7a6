import { ownRate } from '@tunlo/contracts/catalogue/own-rates';
import { statesPriced } from '@tunlo/contracts/catalogue/prices';
import type { Product } from '@tunlo/contracts/catalogue/product';
import { plainNaira } from '@tunlo/units/money';
import { loadCatalogue } from '../catalogue/cache.ts';
import { categoryNames } from '../rest/shapes/market.ts';
import type { Column, Table } from './csv.ts';
import type { Connect } from './tables.ts';

function ownRateColumn(header: string, state: string | null): Column<Product> {
  function cell(product: Product): string {
    const koboPerKg = ownRate(product, state);
    return koboPerKg === null ? '' : plainNaira(koboPerKg);
  }
  return { header, cell };
}

/** What is being bought, in the columns that the import reads. It is never from the cache, whose prices may be old. */
export async function priceListTable(connect: Connect): Promise<Table<Product>> {
  const { active } = await loadCatalogue((await connect()).catalogue);
  return {
    columns: [
      { header: 'Name', cell: ({ names }) => names.en },
      { header: 'Category', cell: ({ category }) => categoryNames[category] },
      { header: 'Price per kg', cell: ({ koboPerKg }) => plainNaira(koboPerKg) },
      ownRateColumn('Storage rate per kg', null),
      ...statesPriced(...active).map((state: string) => ownRateColumn(`Price per kg in ${state}`, state)),
    ],
    read: async () => ({ items: active, nextCursor: null }),
  };
}
