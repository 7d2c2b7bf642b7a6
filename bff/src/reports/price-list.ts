import type { Product } from '@tunlo/contracts/catalogue/product';
import { plainNaira } from '@tunlo/units/money';
import { loadCatalogue } from '../catalogue/cache.ts';
import { categoryNames } from '../rest/shapes.ts';
import type { Table } from './csv.ts';
import type { Connect } from './tables.ts';

/** What is being bought, in the columns that the import reads. It is never from the cache, whose prices may be old. */
export function priceListTable(connect: Connect): Table<Product> {
  return {
    columns: [
      { header: 'Name', cell: ({ names }) => names.en },
      { header: 'Category', cell: ({ category }) => categoryNames[category] },
      { header: 'Price per kg', cell: ({ koboPerKg }) => plainNaira(koboPerKg) },
    ],
    async read() {
      const { active } = await loadCatalogue((await connect()).catalogue);
      return { items: active, nextCursor: null };
    },
  };
}
