import { UserErased } from '@tunlo/contracts/auth/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Context } from '../context.ts';

/** Bank accounts are all that is personal here. The books name people by id, and stay whole. */
export function onUserErased({ store }: Context): Consumer {
  return on(UserErased, ({ userId }) => store.accounts.erase(userId));
}
