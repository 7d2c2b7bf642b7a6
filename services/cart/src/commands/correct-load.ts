import { FIRST_DEPOT_ID } from '@tunlo/contracts/agent/depots';
import { refuse } from '@tunlo/contracts/cart/refusals';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Cart, Input } from '../cart.ts';
import type { Person } from '../domain/context.ts';
import { correctLoad, hasRisen } from '../domain/correcting.ts';
import { contextOf } from '../queries/present.ts';
import { changeMany, emitAll, saveIn } from './save.ts';

export function correctReceipt(cart: Cart, operator: Person, input: Input<'correctLoad'>): Promise<void> {
  return changeMany(cart, operator, async (transaction: Transaction): Promise<void> => {
    const load = await cart.loads.get(input.loadId);
    if (!load) throw refuse('loadNotFound');
    const bins = await cart.bins.ofLoad(load.id);
    const corrected = correctLoad(load, bins, input, await contextOf(cart, operator, []));
    if (!corrected) return;
    if (hasRisen(load, corrected.load)) await cart.depots.open(load.depotId ?? FIRST_DEPOT_ID);
    await cart.loads.save(corrected.load);
    for (const { before, bin } of corrected.changes)
      await saveIn(transaction, cart, before, { bin, events: [] });
    emitAll(transaction, corrected.events);
    transaction.invalidate('operator', 'staff');
    // Their note changes even where no sale's shortfall does.
    transaction.invalidate('bin', [load.agentId]);
  });
}
