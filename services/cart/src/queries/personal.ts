import type { DueKind } from '@tunlo/contracts/cart/sale';
import { binStatuses, waitingStatuses } from '@tunlo/contracts/cart/statuses';
import type { BinView } from '@tunlo/contracts/cart/views';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import type { Cart } from '../cart.ts';
import { type Bin, isSold, type SoldBin } from '../domain/bin.ts';
import type { Person } from '../domain/context.ts';
import { dueId, dueKindsOf } from '../domain/money.ts';
import { type ViewContext, viewOf } from '../domain/view.ts';
import type { BinFilter } from '../store/bin-lists.ts';
import { presentAll } from './present.ts';

const MOST_BINS_IN_DOWNLOAD = 5000;
const RECENT_SALES = 100;

/** Settlement knows what it owes, but not of a sale whose event has yet to reach it. Only we can tell. */
async function unbooked(cart: Cart, payee: 'seller' | 'agent', filter: BinFilter): Promise<Phrase[]> {
  const { items } = await cart.lists.page(filter, { limit: RECENT_SALES });
  const owed = items
    .filter(isSold)
    .flatMap(({ sale }: SoldBin) =>
      dueKindsOf(sale)[payee].map((kind: DueKind) => ({ id: dueId(sale, kind), number: sale.number })),
    );
  const booked = await cart.dues.byId(owed.map(({ id }: { id: string }): string => id));
  const missing = owed.find(({ id }: { id: string }): boolean => !booked.has(id));
  return missing ? [phrase('cart.outstanding.notBooked', { number: missing.number })] : [];
}

export async function outstanding(cart: Cart, { userId }: Person): Promise<Phrase[]> {
  async function ifAny(name: string, filter: BinFilter): Promise<Phrase[]> {
    const { items } = await cart.lists.page(filter, { limit: 1 });
    return items.length > 0 ? [phrase(`cart.outstanding.${name}`)] : [];
  }
  const reasons = await Promise.all([
    ifAny('binWithAgent', { sellerId: userId, statuses: waitingStatuses }),
    ifAny('binsWaiting', { agentId: userId, statuses: waitingStatuses }),
    ifAny('goodsNotReceived', { agentId: userId, statuses: ['sold', 'delivered'] }),
    unbooked(cart, 'seller', { sellerId: userId, statuses: ['sold', 'delivered', 'received'] }),
    unbooked(cart, 'agent', { agentId: userId, statuses: ['received'] }),
  ]);
  return reasons.flat();
}

/** An agent's download is theirs alone, so it leaves out their sellers' names and phones. */
function withoutContact(bin: Bin, context: ViewContext): BinView {
  const view = viewOf(bin, context);
  return { ...view, seller: { id: view.seller.id, name: null, phone: null } };
}

export async function myData(cart: Cart, user: Person): Promise<{ bins: BinView[]; complete: boolean }> {
  const request = { limit: MOST_BINS_IN_DOWNLOAD };
  const filled = await cart.lists.page({ sellerId: user.userId, statuses: binStatuses }, request);
  const bought = await cart.lists.page({ agentId: user.userId, statuses: binStatuses }, request);
  return {
    bins: await presentAll(cart, user, [...filled.items, ...bought.items], withoutContact),
    complete: filled.nextCursor === null && bought.nextCursor === null,
  };
}
