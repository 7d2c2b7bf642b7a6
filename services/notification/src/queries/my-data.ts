import type { NotificationData } from '@tunlo/contracts/notification/views';
import { allItems } from '@tunlo/contracts/page';
import type { Context } from '../context.ts';

export async function myData({ store }: Context, userId: string): Promise<NotificationData> {
  const [preferences, notifications, chatRows, contactMessages] = await Promise.all([
    store.preferences.of(userId),
    allItems((request) => store.notifications.list(userId, request)),
    allItems((request) => store.chats.sentBy(userId, request)),
    allItems((request) => store.contactMessages.sentBy(userId, request)),
  ]);
  const chatMessages = chatRows.map(({ submissionId, text, at }) => ({ submissionId, text, at }));
  return { preferences, notifications, chatMessages, contactMessages };
}
