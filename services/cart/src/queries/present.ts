import type { BinSummary, BinView, MyBin } from '@tunlo/contracts/cart/views';
import type { Page } from '@tunlo/contracts/page';
import { newId } from '@tunlo/service-kit/ids';
import type { Cart } from '../cart.ts';
import { type Bin, isSold, newBin, type SoldBin, sellerIdOf } from '../domain/bin.ts';
import type { Actor, Scene } from '../domain/scene.ts';
import { dueIdsOf, type Outlook, summaryOf, viewOf } from '../domain/view.ts';

/** A bin with the scene in which it was read, so that showing it need not read the prices again. */
export type Seen = { bin: Bin; scene: Scene };

/** Until a user sets a line, their live bin is an empty one that is stored nowhere. */
export async function liveBinOf(cart: Cart, userId: string): Promise<Bin> {
  return (
    (await cart.bins.liveBinOf(userId)) ?? newBin(newId(), { kind: 'user', id: userId }, cart.clock.now())
  );
}

function pricedProductIds(bin: Bin): string[] {
  if (isSold(bin)) return [];
  const lines = bin.status === 'open' ? bin.declared : bin.submission.lines;
  return lines.map(({ productId }: { productId: string }): string => productId);
}

export async function sceneOf(
  cart: Cart,
  actor: Actor,
  bins: readonly Bin[],
  alsoPriced: string | readonly string[] = [],
): Promise<Scene> {
  const products = await cart.products.byId(bins.flatMap(pricedProductIds).concat(alsoPriced));
  return { actor, now: cart.clock.now(), products, terms: cart.terms };
}

export function duesOf(cart: Cart, bins: readonly Bin[]): Promise<Outlook['dues']> {
  return cart.dues.byId(bins.filter(isSold).flatMap(({ sale }: SoldBin): string[] => dueIdsOf(sale)));
}

export async function outlookOf(cart: Cart, scene: Scene, bins: readonly Bin[]): Promise<Outlook> {
  const [people, dues] = await Promise.all([
    cart.people.byId(bins.flatMap((bin: Bin) => (bin.status === 'open' ? [] : (sellerIdOf(bin) ?? [])))),
    duesOf(cart, bins),
  ]);
  return { ...scene, people, dues, unseal: cart.sealer.open };
}

export async function seenBy(cart: Cart, actor: Actor, bin: Bin): Promise<Seen> {
  return { bin, scene: await sceneOf(cart, actor, [bin]) };
}

export async function present(cart: Cart, { bin, scene }: Seen): Promise<BinView> {
  return viewOf(bin, await outlookOf(cart, scene, [bin]));
}

export async function presentMine(cart: Cart, seen: Seen): Promise<MyBin> {
  return { ...(await present(cart, seen)), id: seen.bin.version === 0 ? null : seen.bin.id };
}

export async function presentAll<T>(
  cart: Cart,
  actor: Actor,
  bins: readonly Bin[],
  show: (bin: Bin, outlook: Outlook) => T,
): Promise<T[]> {
  const outlook = await outlookOf(cart, await sceneOf(cart, actor, bins), bins);
  return bins.map((bin: Bin): T => show(bin, outlook));
}

export async function presentPage(cart: Cart, actor: Actor, page: Page<Bin>): Promise<Page<BinSummary>> {
  return { ...page, items: await presentAll(cart, actor, page.items, summaryOf) };
}
