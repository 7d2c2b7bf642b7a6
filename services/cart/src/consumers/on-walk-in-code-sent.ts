import { WalkInCodeSent } from '@tunlo/contracts/notification/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Cart } from '../cart.ts';

export function onWalkInCodeSent(cart: Cart): Consumer {
  return on(WalkInCodeSent, async ({ binId, expiresAt }, transaction): Promise<void> => {
    const agentId = await cart.walkIns.markCodeSent(binId, expiresAt);
    if (agentId) transaction.invalidate('bin', [agentId]);
  });
}
