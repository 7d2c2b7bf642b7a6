import { BankAccountChanged, PayoutChanged } from '@tunlo/contracts/settlement/events';
import { type Consumer, type EventMeta, on } from '@tunlo/service-kit/events/consumer';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import { bankAccountNews } from '../domain/account-news.ts';
import { type PayoutChange, payoutNews } from '../domain/payout-news.ts';
import { tell } from '../sending/tell.ts';

export function onSettlementEvents(context: Context): Consumer[] {
  /** "Your payment failed" must not be texted after "was paid", just because the events crossed. */
  async function onPayoutChanged(
    change: PayoutChange,
    transaction: Transaction,
    { at }: EventMeta,
  ): Promise<void> {
    let overtaken = true;
    for (const { id, version } of change.dues) {
      if (await context.store.dues.put({ id, version })) overtaken = false;
    }
    await tell(context, transaction, payoutNews(change, at), { at, overtaken });
  }

  return [
    on(PayoutChanged, onPayoutChanged),
    on(BankAccountChanged, ({ account }, transaction, { at }) =>
      tell(context, transaction, bankAccountNews(account), { at }),
    ),
  ];
}
