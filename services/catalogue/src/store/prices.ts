import type { PricePoint, Product } from '@tunlo/contracts/catalogue/product';
import { pricePoint } from '@tunlo/contracts/catalogue/product-schema';
import { mapPage, type Page, type PageRequest, pageOf } from '@tunlo/contracts/page';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { openCollection } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import * as z from 'zod';

/** `version` is the product's when it took this price. It orders prices even where clocks disagree. */
const schema = pricePoint.extend({ productId: z.string(), version: z.int() });
type Row = z.infer<typeof schema>;

export type Prices = {
  record(products: readonly Product[]): Promise<void>;
  history(productId: string, request: PageRequest): Promise<Page<PricePoint>>;
};

function priceOf({ id, version, koboPerKg, pricedAt }: Product): Row {
  return { productId: id, version, koboPerKg, at: pricedAt };
}

export function openPrices(db: Connection): Prices {
  const rows = openCollection(db, {
    name: 'prices',
    schema,
    toRow: (row) => ({ ...row }),
    indexes: [[{ productId: 1, version: -1 }, { unique: true }]],
  });
  return {
    record: (products) => rows.insert(products.map(priceOf)),
    async history(productId: string, { cursor, limit }: PageRequest): Promise<Page<PricePoint>> {
      const before = Number(cursor || Number.MAX_SAFE_INTEGER);
      if (!Number.isSafeInteger(before)) throw refuseCommonly('malformed').at('cursor');
      const found = await rows.find(
        { productId, version: { $lt: before } },
        { sort: { version: -1 }, limit: limit + 1 },
      );
      const page = pageOf(found, limit, ({ version }: Row): string => String(version));
      return mapPage(page, ({ at, koboPerKg }: Row): PricePoint => ({ at, koboPerKg }));
    },
  };
}
