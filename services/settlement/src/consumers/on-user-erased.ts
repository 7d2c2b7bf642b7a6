import { UserErased } from '@tunlo/contracts/auth/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Context } from '../context.ts';
import { SCRUB_JOB } from '../jobs/scrub-accounts.ts';
import { sealedAway } from '../store/accounts.ts';

/**
 * Bank accounts are all that is personal here: the books name people by id, and stay whole. A transfer can still
 * come back, so the accounts are sealed now, and each is deleted when no due can need it.
 */
export function onUserErased({ store, sealer, clock, wake }: Context): Consumer {
  return on(UserErased, async ({ userId }, transaction) => {
    const accounts = await store.accounts.everOf(userId);
    await store.accounts.save(accounts.map((account) => sealedAway(sealer, account, clock.now())));
    await store.accounts.forgetWalkIns(await store.dues.walkInsClaimedBy(userId), clock.now());
    transaction.afterCommit(() => wake(SCRUB_JOB));
  });
}
