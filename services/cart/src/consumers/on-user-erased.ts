import { UserErased } from '@tunlo/contracts/auth/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Cart } from '../cart.ts';
import { saveIn } from '../commands/commit.ts';
import { withdraw } from '../domain/submitting.ts';
import { SUSPENSIONS_JOB } from '../jobs.ts';
import { sceneOf } from '../queries/present.ts';

/** Erasure is refused while a bin waits, but one can be submitted between that check and this event. */
async function releaseWaitingBins(cart: Cart, userId: string, transaction: Transaction): Promise<void> {
  const bin = await cart.bins.liveBinOf(userId);
  if (bin)
    await saveIn(transaction, cart, bin, withdraw(bin, await sceneOf(cart, { userId, staff: null }, [])));

  const agent = await cart.agents.get(userId);
  if (!agent) return;
  const nowhere = { state: '', lga: '' };
  await cart.agents.put({
    ...agent,
    version: agent.version + 1,
    username: '',
    place: nowhere,
    suspended: true,
  });
  transaction.afterCommit(() => cart.wake(SUSPENSIONS_JOB));
}

/** Sales stay in the books, under an id that no longer leads to anyone. */
export function onUserErased(cart: Cart): Consumer {
  return on(UserErased, async ({ userId }, transaction): Promise<void> => {
    await releaseWaitingBins(cart, userId, transaction);
    await cart.bins.forgetSeller(userId);
    await cart.people.remove(userId);
    await cart.accounts.removeAllOf(userId);
  });
}
