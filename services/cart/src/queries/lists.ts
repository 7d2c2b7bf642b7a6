import { type BinStatus, soldStatuses, waitingStatuses } from '@tunlo/contracts/cart/statuses';
import type { History, Pending } from '@tunlo/contracts/cart/views';
import { spanOf } from '@tunlo/contracts/days';
import { startOfPeriod } from '@tunlo/units/time';
import type { Cart, Input } from '../cart.ts';
import type { Person } from '../domain/context.ts';
import type { Side } from '../domain/totals.ts';
import { presentPage } from './present.ts';
import { dailyTotalsFor, totalsFor } from './totals.ts';

const statusesAt: Record<Input<'purchases'>['stage'], readonly BinStatus[]> = {
  inStore: ['sold'],
  gone: ['delivered', 'received', 'voided'],
  all: soldStatuses,
};

async function history(
  cart: Cart,
  reader: Person,
  side: Side,
  statuses: readonly BinStatus[],
  request: Input<'sellHistory'>,
): Promise<History> {
  const whose = side === 'seller' ? { sellerId: reader.userId } : { agentId: reader.userId };
  const { since = request.period && startOfPeriod(request.period, cart.clock.now()), until } =
    spanOf(request);
  const filter = { ...whose, statuses, since, until };
  const [page, totals] = await Promise.all([
    cart.lists.page(filter, request),
    totalsFor(cart, side, reader.userId, filter),
  ]);
  const [shown, days] = await Promise.all([
    presentPage(cart, reader, page),
    dailyTotalsFor(cart, side, reader.userId, filter, page.items),
  ]);
  return { ...shown, totals, days };
}

export function sellHistory(cart: Cart, seller: Person, input: Input<'sellHistory'>): Promise<History> {
  return history(cart, seller, 'seller', soldStatuses, input);
}

export function purchases(cart: Cart, agent: Person, input: Input<'purchases'>): Promise<History> {
  return history(cart, agent, 'agent', statusesAt[input.stage], input);
}

export async function pending(cart: Cart, agent: Person, input: Input<'pending'>): Promise<Pending> {
  const filter = { agentId: agent.userId, statuses: waitingStatuses, withGoodsOnly: !input.withAllRejected };
  const page = await presentPage(cart, agent, await cart.lists.page(filter, input));
  const totals = page.nextCursor ? await cart.lists.totals(filter) : undefined;
  return { ...page, storageKoboPerKg: cart.terms.storageKoboPerKg, count: totals?.count };
}
