import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Instant } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { type PayoutChange, paidAccountId, payoutNews, settledDues } from '../domain/payout-news.ts';
import { notify } from './notify.ts';

export async function tellPayee(
  context: Context,
  transaction: Transaction,
  change: PayoutChange,
  { at, overtaken }: { at: Instant; overtaken?: boolean },
): Promise<void> {
  const accountId = paidAccountId(change);
  const account = accountId ? await context.store.accounts.get(accountId) : null;
  const changed = settledDues(change);
  await notify(context, transaction, payoutNews(change, at, account), { at, overtaken, changed });
}
