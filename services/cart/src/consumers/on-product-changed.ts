import { ProductChanged } from '@tunlo/contracts/catalogue/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Cart } from '../cart.ts';
import { noteRate } from '../commands/note-rate.ts';
import { rateChanges } from '../domain/rates.ts';

export function onProductChanged(cart: Cart): Consumer {
  return on(ProductChanged, async ({ product, staffId }, transaction, { at }): Promise<void> => {
    const { before, isLater } = await cart.products.put(product);
    if (!before || !isLater) return;
    for (const change of rateChanges(before, product, cart.terms.storageKoboPerKg))
      await noteRate(cart, transaction, { ...change, at, staffId });
  });
}
