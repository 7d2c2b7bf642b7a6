import { BankAccountChanged } from '@tunlo/contracts/settlement/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Context } from '../context.ts';
import { bankAccountNews } from '../domain/account-news.ts';

export function onBankAccountChanged(context: Context): Consumer {
  const { accounts } = context.store;
  return on(BankAccountChanged, async ({ account }, transaction, { at }) => {
    const { id, version, deleted } = account;
    const before = await accounts.get(id);
    if (await accounts.put({ id, version, deleted }))
      context.tell(transaction, bankAccountNews(before, account), { at });
  });
}
