import { binStatuses } from '@tunlo/contracts/cart/statuses';
import type { StateSource } from '@tunlo/service-kit/events/republish';
import type { Cart } from '../cart.ts';
import { restate } from '../domain/restate.ts';

export function binStates({ lists, loads }: Cart): StateSource {
  return async (request) => {
    const page = await lists.page({ statuses: binStatuses }, request);
    const received = await loads.byIds(
      page.items.flatMap((bin) => (bin.status === 'received' ? bin.receipt.loadId : [])),
    );
    const byId = new Map(received.map((load) => [load.id, load]));
    return { ...page, items: page.items.flatMap((bin) => restate(bin, byId)) };
  };
}
