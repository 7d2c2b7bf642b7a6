import { WalkInCodeEnded } from '@tunlo/contracts/cart/events';
import { isRefusal } from '@tunlo/contracts/refusal';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Cart } from '../cart.ts';
import { agentIdOf, type Bin, phoneOf } from '../domain/bin.ts';
import type { Person } from '../domain/context.ts';
import { requireOpen } from '../domain/transitions.ts';
import { contextOf } from '../queries/present.ts';

/** The one way in which an unsold walk-in goes: given up, weighed again, or locked out. */
export async function discard(transaction: Transaction, cart: Cart, bin: Bin): Promise<void> {
  await cart.bins.remove(bin);
  if (phoneOf(bin)) transaction.emit(WalkInCodeEnded, { binId: bin.id });
  const agentId = agentIdOf(bin);
  if (agentId) transaction.invalidate('bin', [agentId]);
}

export async function discardWalkIn(cart: Cart, actor: Person, binId: string): Promise<null> {
  try {
    await cart.transact(async (transaction: Transaction): Promise<void> => {
      const bin = await cart.bins.load(actor, binId);
      requireOpen(bin, 'discard', await contextOf(cart, actor, []));
      await discard(transaction, cart, bin);
    });
  } catch (error) {
    // It is gone, which is what was asked.
    if (!isRefusal(error, 'notFound')) throw error;
  }
  return null;
}
