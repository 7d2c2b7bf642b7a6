import { PayoutChanged } from '@tunlo/contracts/settlement/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { gathering } from '@tunlo/service-kit/gathering';
import type { Instant } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { type PayoutChange, payoutNews } from '../domain/payout-news.ts';

export function onPayoutChanged({ store, tell }: Context): Consumer {
  const gather = gathering<PayoutChange & { at: Instant }>(async (changes, transaction) => {
    const offers = await store.dues.putAll(
      changes.flatMap(({ dues }) => dues.map(({ id, version }) => ({ id, version }))),
    );
    for (const { at, ...change } of changes) {
      // "Your payment failed" must not be texted after "was paid", just because the events crossed.
      const overtaken = !offers.splice(0, change.dues.length).some(({ kept }) => kept);
      tell(transaction, payoutNews(change, at), { at, overtaken });
    }
  });
  return on(PayoutChanged, async (change, transaction, { at }) => gather(transaction, { ...change, at }));
}
