import type { WaybillList, WaybillView } from '@tunlo/contracts/cart/papers';
import { refuse } from '@tunlo/contracts/cart/refusals';
import { soldStatuses } from '@tunlo/contracts/cart/statuses';
import { readWaybillNumber } from '@tunlo/contracts/cart/waybill-number';
import type { Days } from '@tunlo/contracts/days';
import type { PageRequest } from '@tunlo/contracts/page';
import type { Cart } from '../cart.ts';
import { isSold } from '../domain/bin.ts';
import type { Person } from '../domain/context.ts';
import { type Waybill, waybillViewOf } from '../domain/papers.ts';
import { unvoided } from './totals.ts';

async function show(cart: Cart, reader: Person, waybill: Waybill): Promise<WaybillView> {
  const [bins, agent] = await Promise.all([
    cart.bins.loadMany(reader, waybill.binIds),
    cart.agents.get(waybill.agentId),
  ]);
  const sender = agent?.username ? { name: agent.username, place: agent.place } : null;
  return waybillViewOf(waybill, bins.filter(isSold), sender);
}

export async function oneWaybill(cart: Cart, reader: Person, numberOrBinId: string): Promise<WaybillView> {
  const number = readWaybillNumber(numberOrBinId);
  const [found] = number
    ? [await cart.waybills.withNumber(number)]
    : await cart.waybills.listing([numberOrBinId]);
  if (!found || (found.agentId !== reader.userId && !reader.staff)) throw refuse('waybillNotFound');
  return show(cart, reader, found);
}

export async function findWaybill(cart: Cart, staff: Person, search: string): Promise<WaybillView | null> {
  const number = readWaybillNumber(search);
  const found = number ? await cart.waybills.withNumber(number) : null;
  return found && show(cart, staff, found);
}

async function totalsOf(cart: Cart, agentId: string, days: Days): Promise<WaybillList['totals']> {
  const waybills = await cart.waybills.binIdsOf(agentId, days);
  const sales = unvoided({ agentId, binIds: waybills.flat(), statuses: soldStatuses });
  const { weightGrams, totalKobo } = await cart.lists.totals(sales);
  return { count: waybills.length, weightGrams, soldKobo: totalKobo };
}

export async function waybillsOf(
  cart: Cart,
  agent: Person,
  request: PageRequest & Days,
): Promise<WaybillList> {
  const [{ items, nextCursor }, totals] = await Promise.all([
    cart.waybills.pageOf(agent.userId, request),
    request.cursor ? undefined : totalsOf(cart, agent.userId, request),
  ]);
  return {
    items: await Promise.all(items.map((waybill: Waybill) => show(cart, agent, waybill))),
    nextCursor,
    totals,
  };
}
