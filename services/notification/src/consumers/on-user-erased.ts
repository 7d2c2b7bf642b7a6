import { UserErased } from '@tunlo/contracts/auth/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Context } from '../context.ts';

export function onUserErased({ store }: Context): Consumer {
  return on(UserErased, async ({ userId }) => {
    await store.contacts.remove({ _id: userId });
    await store.agents.remove({ _id: userId });
    await store.accounts.remove({ userId });
    await store.submissions.endAllOf(userId);
    for (const records of [
      store.notifications,
      store.preferences,
      store.sends,
      store.chats,
      store.contactMessages,
    ]) {
      await records.erase(userId);
    }
  });
}
