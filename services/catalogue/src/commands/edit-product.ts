import type { Caller } from '@tunlo/contracts/caller';
import type { ProductEdit } from '@tunlo/contracts/catalogue/api';
import type { Product } from '@tunlo/contracts/catalogue/product';
import { refuse } from '@tunlo/contracts/catalogue/refusals';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import { reviseProduct } from '../domain/product.ts';
import { refusingTakenName, requireUploaded } from './product-checks.ts';
import { saveRevisions } from './save-revisions.ts';

export async function editProduct(
  context: Context,
  operator: Caller,
  { productId, ...edit }: ProductEdit & { productId: string },
): Promise<Product> {
  await requireUploaded(context, edit.image);
  const saving = context.transact(async (transaction: Transaction): Promise<Product> => {
    const before = await context.products.find(productId);
    if (!before) throw refuse('productNotFound');
    const revision = reviseProduct(before, edit, context.clock.now());
    if (!revision) return before;
    await saveRevisions(context, transaction, operator, [revision]);
    return revision.product;
  });
  return refusingTakenName(edit.names?.en, saving);
}
