import type { Sale } from '@tunlo/contracts/cart/sale';
import { isWalkInPayee } from '@tunlo/contracts/settlement/due-facts';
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

/** How many phones have sold into the account, if that is too many. */
export async function sharedByPhones({ store }: Context, account: Account): Promise<number | undefined> {
  const count = (await store.accounts.sameAs(account)).filter(({ used }) => used).length;
  return count > MOST_PHONES ? count : undefined;
}
