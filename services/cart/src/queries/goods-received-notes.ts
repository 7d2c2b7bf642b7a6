import type { GoodsReceivedNote, NoteList } from '@tunlo/contracts/cart/papers';
import { refuse } from '@tunlo/contracts/cart/refusals';
import type { Load } from '@tunlo/contracts/cart/sale';
import type { Days } from '@tunlo/contracts/days';
import { mapPage, type PageRequest } from '@tunlo/contracts/page';
import type { Cart } from '../cart.ts';
import type { SoldBin } from '../domain/bin.ts';
import type { Person } from '../domain/context.ts';
import type { Waybill } from '../domain/papers.ts';
import type { LoadFilter } from '../store/loads.ts';
import { loadView, loadWithId } from './loads.ts';

export async function goodsReceivedNote(
  cart: Cart,
  reader: Person,
  loadOrBinId: string,
): Promise<GoodsReceivedNote> {
  const load = await loadWithId(cart, loadOrBinId);
  if (!load || (load.agentId !== reader.userId && !reader.staff)) throw refuse('noteNotFound');
  const view = await loadView(cart, reader, load);
  const [bins, agent] = await Promise.all([cart.bins.ofLoad(load.id), cart.agents.get(load.agentId)]);
  const waybills = await cart.waybills.listing(bins.map((bin: SoldBin): string => bin.id));
  return {
    ...view,
    agentName: agent?.username || null,
    saleNumbers: bins.map((bin: SoldBin): string => bin.sale.number).sort(),
    waybillNumbers: waybills.map(({ number }: Waybill): string => number).sort(),
  };
}

function loadsKeptBy({ userId, staff }: Person): LoadFilter {
  if (staff === 'operator') return {};
  return staff ? { receiverId: userId } : { agentId: userId };
}

export async function goodsReceivedNotes(
  cart: Cart,
  reader: Person,
  { from, to, ...request }: PageRequest & Days,
): Promise<NoteList> {
  const filter = { ...loadsKeptBy(reader), from, to };
  const isNarrowed = Object.values(filter).some(Boolean);
  const [page, totals] = await Promise.all([
    cart.loads.newest(filter, request),
    isNarrowed && !request.cursor ? cart.loads.totals(filter) : undefined,
  ]);
  const agents = await cart.agents.byId(page.items.map(({ agentId }: Load): string => agentId));
  const notes = mapPage(page, (load: Load) => ({
    id: load.id,
    load,
    agentName: agents.get(load.agentId)?.username || null,
  }));
  return { ...notes, totals };
}
