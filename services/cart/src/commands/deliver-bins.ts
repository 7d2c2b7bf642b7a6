import { randomBytes } from 'node:crypto';
import { SALE_NUMBER_LENGTH } from '@tunlo/contracts/cart/sale-number';
import { waybillNumberFrom } from '@tunlo/contracts/cart/waybill-number';
import { newId } from '@tunlo/service-kit/ids';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Cart, Input } from '../cart.ts';
import { deliver } from '../domain/after-sale.ts';
import type { Bin } from '../domain/bin.ts';
import type { Person } from '../domain/context.ts';
import { contextOf } from '../queries/present.ts';
import { changeMany, retryOnConflict, saveIn } from './save.ts';

/** The waybill commits with the bins that it lists, so a repeat, which changes no bin, makes none. */
export function deliverBins(cart: Cart, agent: Person, { binIds }: Input<'deliver'>): Promise<Bin[]> {
  async function deliverAll(transaction: Transaction): Promise<Bin[]> {
    const context = await contextOf(cart, agent, []);
    const delivered: Bin[] = [];
    const leavingIds: string[] = [];
    for (const bin of await cart.bins.loadMany(agent, binIds)) {
      const decision = deliver(bin, context);
      await saveIn(transaction, cart, bin, decision);
      delivered.push(decision.bin);
      if (decision.bin.status !== bin.status) leavingIds.push(bin.id);
    }
    if (leavingIds.length > 0) {
      const number = waybillNumberFrom(randomBytes(SALE_NUMBER_LENGTH));
      await cart.waybills.insert([
        { id: newId(), number, agentId: agent.userId, binIds: leavingIds, issuedAt: context.now },
      ]);
    }
    return delivered;
  }
  // A number that is taken is drawn again.
  return retryOnConflict(() => changeMany(cart, agent, deliverAll));
}
