import type { PricePoint, Product } from '@tunlo/contracts/catalogue/product';
import { mapPage, type Page, type PageRequest, pageOf } from '@tunlo/contracts/page';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { type Connection, Schema } from 'mongoose';

/** `version` is the product's when it took this price. It orders prices even where clocks disagree. */
type Row = PricePoint & { productId: string; version: number };

export type Prices = {
  record(products: readonly Product[]): Promise<void>;
  history(productId: string, request: PageRequest): Promise<Page<PricePoint>>;
};

const schema = new Schema<Row>(
  { productId: String, version: Number, koboPerKg: Number, at: String },
  { versionKey: false },
).index({ productId: 1, version: -1 }, { unique: true });

function toRow({ id, version, koboPerKg, pricedAt }: Product): Row {
  return { productId: id, version, koboPerKg, at: pricedAt };
}

export function openPrices(db: Connection): Prices {
  const rows = db.model('prices', schema);
  return {
    async record(products: readonly Product[]): Promise<void> {
      if (products.length > 0) await rows.insertMany(products.map(toRow));
    },
    async history(productId: string, { cursor, limit }: PageRequest): Promise<Page<PricePoint>> {
      const before = Number(cursor || Number.MAX_SAFE_INTEGER);
      if (!Number.isSafeInteger(before)) throw refuseCommonly('malformed').at('cursor');
      const found = await rows
        .find({ productId, version: { $lt: before } })
        .sort({ version: -1 })
        .limit(limit + 1)
        .lean();
      const page = pageOf(found, limit, ({ version }: Row): string => String(version));
      return mapPage(page, ({ at, koboPerKg }: Row): PricePoint => ({ at, koboPerKg }));
    },
  };
}
