import { BankAccountChanged } from '@tunlo/contracts/settlement/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Context } from '../context.ts';
import { bankAccountNews } from '../domain/account-news.ts';
import { notify } from '../sending/notify.ts';

export function onBankAccountChanged(context: Context): Consumer {
  const { accounts } = context.store;
  return on(BankAccountChanged, async ({ account }, transaction, meta) => {
    const { preferred: _, ...state } = account;
    const { before, isLater } = await accounts.put(state);
    if (isLater) await notify(context, transaction, bankAccountNews(before, account), meta);
  });
}
