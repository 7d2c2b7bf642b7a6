import { ProductChanged } from '@tunlo/contracts/catalogue/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Cart } from '../cart.ts';
import { noteRate } from '../commands/note-rate.ts';

export function onProductChanged(cart: Cart): Consumer {
  return on(ProductChanged, async ({ product, staffId }, transaction, { at }): Promise<void> => {
    const { before, isLater } = await cart.products.put(product);
    if (!before || !isLater) return;
    const { id: of, names, koboPerKg } = product;
    await noteRate(cart, transaction, {
      of,
      name: names.en,
      wasKoboPerKg: before.koboPerKg,
      koboPerKg,
      at,
      staffId,
    });
  });
}
