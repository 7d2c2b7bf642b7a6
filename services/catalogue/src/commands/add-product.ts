import type { Caller } from '@tunlo/contracts/caller';
import type { NewProduct } from '@tunlo/contracts/catalogue/api';
import { MAX_PRODUCTS, type Product } from '@tunlo/contracts/catalogue/product';
import { refuse } from '@tunlo/contracts/catalogue/refusals';
import { newId } from '@tunlo/service-kit/ids';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import { createProduct } from '../domain/product.ts';
import { plainImage } from '../pictures/plain-picture.ts';
import { refusingTakenName, requireUploaded } from './product-checks.ts';
import { saveRevisions } from './save-revisions.ts';

export async function addProduct(context: Context, operator: Caller, fields: NewProduct): Promise<Product> {
  await requireUploaded(context, fields.image);
  const revision = createProduct(
    newId(),
    { ...fields, image: fields.image ?? plainImage },
    context.clock.now(),
  );
  const saving = context.transact(async (transaction: Transaction): Promise<Product> => {
    if ((await context.products.count()) >= MAX_PRODUCTS) throw refuse('full', { max: MAX_PRODUCTS });
    await saveRevisions(context, transaction, operator, [revision]);
    return revision.product;
  });
  return refusingTakenName(fields.names.en, saving);
}
