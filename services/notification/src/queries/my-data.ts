import type { NotificationData } from '@tunlo/contracts/notification/views';
import type { Context } from '../context.ts';

/** The newest of each kind. */
const MOST_ROWS = 10_000;

export async function myData({ store }: Context, userId: string): Promise<NotificationData> {
  const [preferences, inbox, chatRows, contactMessages] = await Promise.all([
    store.preferences.of(userId),
    store.notifications.list(userId, { limit: MOST_ROWS }),
    store.chats.sentBy(userId, MOST_ROWS),
    store.contactMessages.sentBy(userId, MOST_ROWS),
  ]);
  const chatMessages = chatRows.map(({ submissionId, text, at }) => ({ submissionId, text, at }));
  return { preferences, notifications: inbox.items, chatMessages, contactMessages };
}
