import { MAX_PRODUCTS, type Product } from '@tunlo/contracts/catalogue/product';
import { productSchema } from '@tunlo/contracts/catalogue/product-schema';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import { openCollection } from '@tunlo/service-kit/store/collection';
import { isDuplicateKey } from '@tunlo/service-kit/store/errors';
import { BY_ID } from '@tunlo/service-kit/store/order';
import type { Connection } from 'mongoose';
import { nameKey } from '../domain/name-key.ts';

export type Products = {
  find(id: string): Promise<Product | null>;
  page(request: PageRequest): Promise<Page<Product>>;
  all(): Promise<Product[]>;
  count(): Promise<number>;
  save(product: Product): Promise<void>;
};

export function isNameTaken(error: unknown): boolean {
  return isDuplicateKey(error, 'nameKey');
}

export function openProducts(db: Connection): Products {
  const rows = openCollection(db, {
    name: 'products',
    schema: productSchema,
    toRow: ({ id, ...fields }) => ({ _id: id, nameKey: nameKey(fields.names.en), ...fields }),
    indexes: [[{ nameKey: 1 }, { unique: true }]],
  });
  return {
    find: rows.get,
    save: rows.save,
    page: (request) => rows.page({}, BY_ID, request),
    // Additions made at the same moment can each take the last place, so the bound has some slack.
    all: () => rows.find({}, { sort: { _id: 1 }, limit: 2 * MAX_PRODUCTS }),
    count: () => rows.model.countDocuments({ _id: { $gt: '' } }).exec(),
  };
}
