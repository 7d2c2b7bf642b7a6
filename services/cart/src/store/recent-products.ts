import type { ProductSnapshot } from '@tunlo/contracts/catalogue/events';
import type { Copies } from '@tunlo/service-kit/store/copies';

/** How much later than the one that took the event another copy of this service may learn of a new price. */
const LIFE_MS = 200;

export type Products = Copies<ProductSnapshot> & { forgetRecent(): void };

/** Nearly every command prices a bin, and the same few products are in all of them. */
export function withRecentProducts(
  copies: Copies<ProductSnapshot>,
  nowMs = (): number => performance.now(),
): Products {
  let recent = { products: new Map<string, ProductSnapshot>(), untilMs: 0 };

  return {
    ...copies,
    async byId(ids: readonly string[]): Promise<Map<string, ProductSnapshot>> {
      if (nowMs() >= recent.untilMs) recent = { products: new Map(), untilMs: nowMs() + LIFE_MS };
      // Held across the read, so that what was read before a change is forgotten with the rest.
      const { products } = recent;
      const missing = ids.filter((id: string): boolean => !products.has(id));
      for (const [id, product] of await copies.byId(missing)) products.set(id, product);
      const known = ids.flatMap((id: string) => products.get(id) ?? []);
      return new Map(
        known.map((product: ProductSnapshot): [string, ProductSnapshot] => [product.id, product]),
      );
    },
    forgetRecent(): void {
      recent.untilMs = 0;
    },
  };
}
