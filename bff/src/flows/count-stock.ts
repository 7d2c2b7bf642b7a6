import type { InputOf, OutputOf } from '@tunlo/contracts/procedure';
import type { stockApi } from '@tunlo/contracts/settlement/stock-api';
import type { Edge } from '../edge.ts';
import { type Services, unlessDown } from '../services.ts';

/** A count may find a material that no load brought, and only the catalogue knows its name. */
export async function countStock(
  { catalogue }: Edge,
  { settlement }: Services,
  count: InputOf<typeof stockApi.countStock>,
): Promise<OutputOf<typeof stockApi.countStock>> {
  const products = (await unlessDown(catalogue.read(), null))?.active ?? [];
  const items = count.items.map((item) => ({
    ...item,
    names: products.find(({ id }) => id === item.productId)?.names,
  }));
  return settlement.countStock({ ...count, items });
}
