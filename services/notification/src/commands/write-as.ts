import { refuseCommonly } from '@tunlo/contracts/refusal';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';

/**
 * Stores something personal, unless its author has been erased since their token was signed. Asking that is a
 * write, so one person's transactions take turns, and a limit that is counted inside one cannot be raced.
 */
export function writeAs<T>(
  context: Context,
  userId: string,
  work: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  return context.transact(async (transaction: Transaction): Promise<T> => {
    if (await context.isErased(userId)) throw refuseCommonly('signInRequired');
    return work(transaction);
  });
}
