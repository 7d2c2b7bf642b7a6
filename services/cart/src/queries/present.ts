import { dueIdsOf } from '@tunlo/contracts/cart/sale';
import type { BinSummary, BinView, MyBin } from '@tunlo/contracts/cart/views';
import { statesPriced } from '@tunlo/contracts/catalogue/prices';
import type { Page } from '@tunlo/contracts/page';
import { withParts } from '@tunlo/contracts/settlement/due-facts';
import { newId } from '@tunlo/service-kit/ids';
import type { Cart } from '../cart.ts';
import { awardsOf } from '../domain/awards.ts';
import { type Bin, isSold, newBin, type SoldBin, sellerIdOf } from '../domain/bin.ts';
import type { Actor, BinContext } from '../domain/context.ts';
import { type Payments, redirectionOf } from '../domain/money.ts';
import { summaryOf, type ViewContext, viewOf } from '../domain/view.ts';

/** A bin with the context in which it was read, so that showing it need not read the prices again. */
export type LoadedBin = { bin: Bin; context: BinContext };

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

async function homeStatesOf(cart: Cart, bins: readonly Bin[]): Promise<BinContext['homeStates']> {
  const sellers = await cart.people.byId(bins.flatMap((bin: Bin) => sellerIdOf(bin) ?? []));
  return new Map([...sellers.values()].map(({ id, state }) => [id, state]));
}

export async function contextOf(
  cart: Cart,
  actor: Actor,
  bins: readonly Bin[],
  alsoPriced: string | readonly string[] = [],
): Promise<BinContext> {
  const products = await cart.products.byId(bins.flatMap(pricedProductIds).concat(alsoPriced));
  const variesByState = statesPriced(...products.values()).length > 0;
  const homeStates = variesByState ? await homeStatesOf(cart, bins) : new Map();
  return { actor, now: cart.clock.now(), products, homeStates, terms: cart.terms };
}

export async function paymentsOf(cart: Cart, bins: readonly Bin[]): Promise<Payments> {
  const sold = bins.filter(isSold);
  const disputes = await cart.disputes.ofSales(sold.map(({ id }: SoldBin): string => id));
  const dueIds = [
    ...sold.flatMap(({ sale }: SoldBin): string[] => dueIdsOf(sale.binId)),
    ...disputes.flatMap(awardsOf).map(({ dueId }) => dueId),
  ];
  const found = await withParts(dueIds, async (ids) => [...(await cart.dues.byId(ids)).values()]);
  const dues = new Map(found.map((due) => [due.id, due]));
  const accounts = await cart.accounts.byId(
    sold.flatMap(({ sale }: SoldBin) => redirectionOf(sale, dues) ?? []),
  );
  return { dues, accounts, disputes };
}

export async function viewContextOf(
  cart: Cart,
  context: BinContext,
  bins: readonly Bin[],
): Promise<ViewContext> {
  const { actor } = context;
  // A seller reads their own open bin at every tap, and needs no name on it.
  const named = bins.filter(
    (bin: Bin): boolean => bin.status !== 'open' || actor === 'system' || actor.userId !== sellerIdOf(bin),
  );
  const [people, payments] = await Promise.all([
    cart.people.byId(named.flatMap((bin: Bin) => sellerIdOf(bin) ?? [])),
    paymentsOf(cart, bins),
  ]);
  return { ...context, ...payments, people, unseal: cart.sealer.open };
}

export async function withContext(cart: Cart, actor: Actor, bin: Bin): Promise<LoadedBin> {
  return { bin, context: await contextOf(cart, actor, [bin]) };
}

export async function present(cart: Cart, { bin, context }: LoadedBin): Promise<BinView> {
  return viewOf(bin, await viewContextOf(cart, context, [bin]));
}

export async function presentMine(cart: Cart, loaded: LoadedBin): Promise<MyBin> {
  return { ...(await present(cart, loaded)), id: loaded.bin.version === 0 ? null : loaded.bin.id };
}

export async function presentAll<T>(
  cart: Cart,
  actor: Actor,
  bins: readonly Bin[],
  show: (bin: Bin, context: ViewContext) => T,
): Promise<T[]> {
  const context = await viewContextOf(cart, await contextOf(cart, actor, bins), bins);
  return bins.map((bin: Bin): T => show(bin, context));
}

export async function presentPage(cart: Cart, actor: Actor, page: Page<Bin>): Promise<Page<BinSummary>> {
  return { ...page, items: await presentAll(cart, actor, page.items, summaryOf) };
}
