import { type DueSnapshot, PayoutChanged } from '@tunlo/contracts/settlement/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { gathering } from '@tunlo/service-kit/gathering';
import type { Cart } from '../cart.ts';

export function onPayoutChanged(cart: Cart): Consumer {
  const gather = gathering<DueSnapshot>(async (dues, transaction): Promise<void> => {
    const news = (await cart.dues.putAll(dues)).filter(({ kept }) => kept);
    if (news.length > 0)
      transaction.invalidate('bin', await cart.lists.peopleOf(news.map(({ snapshot }) => snapshot.binId)));
  });
  return on(PayoutChanged, async ({ dues }, transaction): Promise<void> => gather(transaction, ...dues));
}
