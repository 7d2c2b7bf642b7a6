import type { CartApi } from '@tunlo/contracts/cart/api';
import type { DueKind } from '@tunlo/contracts/cart/sale';
import { dueId } from '@tunlo/contracts/cart/sale';
import { binStatuses, soldStatuses, waitingStatuses } from '@tunlo/contracts/cart/statuses';
import type { BinView } from '@tunlo/contracts/cart/views';
import { allItems, type Page, type PageRequest } from '@tunlo/contracts/page';
import type { OutputOf } from '@tunlo/contracts/procedure';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import type { Cart } from '../cart.ts';
import { exportDisputes } from '../disputes/queries.ts';
import { type Bin, isSold, type SoldBin } from '../domain/bin.ts';
import type { Person } from '../domain/context.ts';
import { dueKindsOf } from '../domain/money.ts';
import { type ViewContext, viewOf } from '../domain/view.ts';
import type { BinFilter } from '../store/bin-lists.ts';
import { lastDoor } from './collections.ts';
import { presentAll } from './present.ts';

const RECENT_SALES = 100;

/** Settlement knows what it owes, but not of a sale whose event has yet to reach it. Only we can tell. */
async function unbooked(cart: Cart, payee: 'seller' | 'agent', filter: BinFilter): Promise<Phrase[]> {
  const { items } = await cart.lists.page(filter, { limit: RECENT_SALES });
  const owed = items
    .filter(isSold)
    .flatMap(({ sale }: SoldBin) =>
      dueKindsOf(sale)[payee].map((kind: DueKind) => ({ id: dueId(sale.binId, kind), number: sale.number })),
    );
  const booked = await cart.dues.byId(owed.map(({ id }: { id: string }): string => id));
  const missing = owed.find(({ id }: { id: string }): boolean => !booked.has(id));
  return missing ? [phrase('cart.outstanding.notBooked', { number: missing.number })] : [];
}

/** It reads in turn, as it must inside a transaction. */
export async function outstanding(cart: Cart, { userId }: Person): Promise<Phrase[]> {
  async function ifAny(name: string, filter: BinFilter): Promise<Phrase[]> {
    const { items } = await cart.lists.page(filter, { limit: 1 });
    return items.length > 0 ? [phrase(`cart.outstanding.${name}`)] : [];
  }
  const dispute = await cart.disputes.anyOpenOf(userId);
  return [
    ...(dispute ? [phrase('cart.outstanding.dispute', { number: dispute.saleNumber })] : []),
    ...(await ifAny('binWithAgent', { sellerId: userId, statuses: waitingStatuses })),
    ...(await ifAny('binsWaiting', { agentId: userId, statuses: waitingStatuses })),
    ...(await ifAny('goodsNotReceived', { agentId: userId, statuses: ['sold', 'delivered'] })),
    ...(await unbooked(cart, 'seller', { sellerId: userId, statuses: soldStatuses })),
    ...(await unbooked(cart, 'agent', { agentId: userId, statuses: ['received', 'voided'] })),
  ];
}

/** An agent's download is theirs alone, so it leaves out their sellers' names, phones and addresses. */
function withoutContact(bin: Bin, context: ViewContext): BinView {
  const view = viewOf(bin, context);
  const walkIn = view.walkIn && { ...view.walkIn, transfer: undefined };
  const { collection } = view;
  const hidden = collection?.side === 'agent' && {
    collection: { ...collection, address: null, location: null },
  };
  return { ...view, ...hidden, walkIn, seller: { id: view.seller.id, name: null, phone: null } };
}

export async function myData(cart: Cart, user: Person): Promise<OutputOf<CartApi['myData']>> {
  const allOf = (whose: Pick<BinFilter, 'sellerId' | 'agentId'>): Promise<BinView[]> =>
    allItems(async (request: PageRequest): Promise<Page<BinView>> => {
      const page = await cart.lists.page({ ...whose, statuses: binStatuses }, request);
      return { ...page, items: await presentAll(cart, user, page.items, withoutContact) };
    });
  const bins = [...(await allOf({ sellerId: user.userId })), ...(await allOf({ agentId: user.userId }))];
  const door = await lastDoor(cart, user);
  const disputes = await exportDisputes(cart, user);
  return { bins, ...(door && { lastDoor: door }), ...(disputes.length > 0 && { disputes }), complete: true };
}
