import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Cart, Input } from '../cart.ts';
import { deliver } from '../domain/after-sale.ts';
import type { Bin } from '../domain/bin.ts';
import type { Person } from '../domain/context.ts';
import { contextOf } from '../queries/present.ts';
import { changeMany, saveIn } from './save.ts';

export function deliverBins(cart: Cart, agent: Person, { binIds }: Input<'deliver'>): Promise<Bin[]> {
  return changeMany(cart, agent, async (transaction: Transaction): Promise<Bin[]> => {
    const context = await contextOf(cart, agent, []);
    const delivered: Bin[] = [];
    for (const bin of await cart.bins.loadMany(agent, binIds)) {
      const decision = deliver(bin, context);
      await saveIn(transaction, cart, bin, decision);
      delivered.push(decision.bin);
    }
    return delivered;
  });
}
