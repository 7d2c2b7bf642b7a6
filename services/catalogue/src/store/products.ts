import { MAX_PRODUCTS, type Product } from '@tunlo/contracts/catalogue/product';
import { type Page, type PageRequest, pageOf } from '@tunlo/contracts/page';
import { isDuplicateKey } from '@tunlo/service-kit/store/errors';
import { type Connection, Schema } from 'mongoose';
import { nameKey } from '../domain/name-key.ts';

type Row = Omit<Product, 'id'> & { _id: string; nameKey: string };

export type Products = {
  find(id: string): Promise<Product | null>;
  page(request: PageRequest): Promise<Page<Product>>;
  all(): Promise<Product[]>;
  count(): Promise<number>;
  save(products: readonly Product[]): Promise<void>;
};

const schema = new Schema<Row>(
  {
    _id: String,
    version: Number,
    nameKey: { type: String, unique: true },
    names: Object,
    category: String,
    koboPerKg: Number,
    image: String,
    retired: Boolean,
    description: String,
    exemptions: [String],
    searchWords: [String],
    countPerKg: Number,
    pricedAt: String,
  },
  { versionKey: false },
);

function toProduct({ _id, nameKey: _, ...fields }: Row): Product {
  return { id: _id, ...fields };
}

function toRow({ id, ...fields }: Product): Row {
  return { _id: id, nameKey: nameKey(fields.names.en), ...fields };
}

export function isNameTaken(error: unknown): boolean {
  return isDuplicateKey(error, 'nameKey');
}

export function openProducts(db: Connection): Products {
  const rows = db.model('products', schema);

  async function after(id: string, limit: number): Promise<Product[]> {
    const found = await rows
      .find({ _id: { $gt: id } })
      .sort({ _id: 1 })
      .limit(limit)
      .lean();
    return found.map(toProduct);
  }

  return {
    async find(id: string): Promise<Product | null> {
      const row = await rows.findById(id).lean();
      return row && toProduct(row);
    },
    page: async ({ cursor, limit }: PageRequest): Promise<Page<Product>> =>
      pageOf(await after(cursor ?? '', limit + 1), limit, ({ id }: Product): string => id),
    // Additions made at the same moment can each take the last place, so the bound has some slack.
    all: (): Promise<Product[]> => after('', 2 * MAX_PRODUCTS),
    count: (): Promise<number> => rows.countDocuments({ _id: { $gt: '' } }).exec(),
    async save(products: readonly Product[]): Promise<void> {
      for (const row of products.map(toRow)) await rows.replaceOne({ _id: row._id }, row, { upsert: true });
    },
  };
}
