import { FIRST_DEPOT_ID } from '@tunlo/contracts/agent/depots';
import type { Load } from '@tunlo/contracts/cart/sale';
import { newId } from '@tunlo/service-kit/ids';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Cart, Input } from '../cart.ts';
import type { Bin } from '../domain/bin.ts';
import type { Person } from '../domain/context.ts';
import { earlierLoadId, receiveLoad } from '../domain/receiving.ts';
import { hasWeights } from '../domain/shortfall.ts';
import { contextOf } from '../queries/present.ts';
import { changeMany, emitAll, saveIn } from './save.ts';

type Received = { load: Load; bins: Bin[]; alreadyReceived: boolean };

export function receiveBins(
  cart: Cart,
  staff: Person,
  { binIds, materials, depotId }: Input<'receive'>,
): Promise<Received> {
  return changeMany(cart, staff, async (transaction: Transaction): Promise<Received> => {
    const depot = await cart.depots.workplace(staff, depotId);
    const bins = await cart.bins.loadMany(staff, binIds);
    const loadId = earlierLoadId(bins);
    const earlier = loadId && (await cart.loads.get(loadId));
    if (earlier) {
      const isRepeat =
        earlier.receiverId === staff.userId &&
        (earlier.depotId ?? FIRST_DEPOT_ID) === depot.id &&
        hasWeights(earlier, materials);
      return { load: earlier, bins, alreadyReceived: !isRepeat };
    }

    await cart.depots.open(depot.id);
    const context = await contextOf(cart, staff, []);
    const { load, changes, events } = receiveLoad(
      bins,
      { loadId: newId(), depotId: depot.id, materials },
      context,
    );
    await cart.loads.insert([load]);
    for (const { before, ...decision } of changes) await saveIn(transaction, cart, before, decision);
    emitAll(transaction, events);
    return { load, bins: changes.map(({ bin }: { bin: Bin }): Bin => bin), alreadyReceived: false };
  });
}
