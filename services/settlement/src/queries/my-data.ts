import { allItems } from '@tunlo/contracts/page';
import type { SettlementData } from '@tunlo/contracts/settlement/my-data';
import type { Context } from '../context.ts';
import { accountsOf, accountView, duesOf, earningsOf } from './payee.ts';

export async function myData(context: Context, userId: string): Promise<SettlementData> {
  const deleted = (await context.store.accounts.everOf(userId)).filter((account) => account.deleted);
  return {
    accounts: await accountsOf(context, userId),
    deletedAccounts: deleted.map((account) => accountView(context, account)),
    earnings: await earningsOf(context, userId),
    dues: await allItems((request) => duesOf(context, userId, { ...request, unpaidOnly: false })),
  };
}
