import { PayoutChanged } from '@tunlo/contracts/settlement/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Context } from '../context.ts';
import { payoutNews } from '../domain/payout-news.ts';
import { notify } from '../sending/notify.ts';

export function onPayoutChanged(context: Context): Consumer {
  return on(PayoutChanged, async (change, transaction, meta) => {
    // "Your payment failed" must not be texted after "was paid", just because the events crossed.
    let overtaken = true;
    for (const { id, version } of change.dues) {
      if ((await context.store.dues.put({ id, version })).isLater) overtaken = false;
    }
    await notify(context, transaction, payoutNews(change, meta.at), { ...meta, overtaken });
  });
}
