import type { Sale } from '@tunlo/contracts/cart/sale';
import { isWalkInPayee } from '@tunlo/contracts/settlement/due-facts';
import type { SharedAccount } from '@tunlo/contracts/settlement/dues';
import type { Context } from '../context.ts';
import type { Account } from '../store/accounts.ts';

/** A family may share an account. More phones than this suggest that an agent steers sellers' money to a friend. */
const MOST_PHONES = 3;

export async function walkInAccountOf(
  { store }: Context,
  { seller, payment }: Sale,
): Promise<Account | null> {
  return seller.kind === 'walkIn' && payment.method === 'transfer'
    ? store.accounts.get(payment.accountId)
    : null;
}

/** The users who have ever saved the same account. */
export async function ownersOf({ store }: Context, account: Account): Promise<string[]> {
  return (await store.accounts.sameAs(account)).flatMap(({ userId }) =>
    isWalkInPayee(userId) ? [] : userId,
  );
}

/** How many phones have sold into the account, if that is too many, and whether an operator has yet to look into it. */
export async function sharingOf(
  { store }: Context,
  account: Account,
): Promise<{ sharedByPhones?: number; sharedUnchecked: boolean }> {
  const used = (await store.accounts.sameAs(account)).filter((each) => each.used);
  return {
    sharedByPhones: used.length > MOST_PHONES ? used.length : undefined,
    sharedUnchecked: used.some(({ sharedIn }) => sharedIn),
  };
}

export async function sharedAccounts({ store }: Context): Promise<SharedAccount[]> {
  return (await store.accounts.shared()).flatMap(({ bankName, lastDigits, sharedIn }) =>
    sharedIn ? { bankName, lastDigits, ...sharedIn } : [],
  );
}
