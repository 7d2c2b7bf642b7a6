import { PayoutChanged } from '@tunlo/contracts/settlement/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Cart } from '../cart.ts';

export function onPayoutChanged(cart: Cart): Consumer {
  return on(PayoutChanged, async ({ dues }, transaction): Promise<void> => {
    const binIds: string[] = [];
    for (const due of dues) if ((await cart.dues.put(due)).isLater) binIds.push(due.binId);
    if (binIds.length > 0) transaction.invalidate('bin', await cart.lists.peopleOf(binIds));
  });
}
