import { NotificationCreated } from '@tunlo/contracts/notification/events';
import { type Channel, channels } from '@tunlo/contracts/notification/preferences';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { addMs, HOUR_MS, type Instant } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import type { News } from '../domain/news.ts';
import { MOST_TEXTS_AN_HOUR, NEWS_LIFE_MS } from '../domain/send.ts';
import { enqueue } from './enqueue.ts';

/** News is `overtaken` when a later event has shown that it no longer holds. It then goes to the inbox only. */
export type Occasion = { at: Instant; overtaken?: boolean };

async function channelsFor({ store }: Context, { userId, topic }: News, at: Instant): Promise<Channel[]> {
  // An alert is mailed once, to the operators' shared address.
  if (topic === 'alert') return [];
  const wanted = { ...(await store.preferences.of(userId))[topic] };
  if (wanted.sms && topic !== 'money') {
    const lately = await store.notifications.countSince(
      userId,
      topic,
      addMs(at, -HOUR_MS),
      MOST_TEXTS_AN_HOUR + 1,
    );
    wanted.sms = lately <= MOST_TEXTS_AN_HOUR;
  }
  return channels.filter((channel) => wanted[channel]);
}

async function tellOne(
  context: Context,
  transaction: Transaction,
  news: News,
  occasion: Occasion,
): Promise<void> {
  const { userId, message, detail, link } = news;
  if (await context.isErased(userId)) return;
  const notificationId = await context.store.notifications.add(news, occasion.at);
  if (!notificationId) return;
  transaction.emit(NotificationCreated, { notificationId, userId, code: message.code });
  transaction.nudge('inbox', [userId]);
  if (occasion.overtaken) return;
  const expiresAt = addMs(occasion.at, NEWS_LIFE_MS);
  for (const channel of await channelsFor(context, news, occasion.at)) {
    await enqueue(context, transaction, {
      channel,
      userId,
      expiresAt,
      content: { kind: 'news', message, detail, link },
    });
  }
}

/** Puts news in inboxes, and queues the SMS and e-mail that its readers want. News told before is passed over. */
export async function tell(
  context: Context,
  transaction: Transaction,
  news: readonly News[],
  occasion: Occasion,
): Promise<void> {
  for (const each of news) await tellOne(context, transaction, each, occasion);
}
