import { NotificationCreated } from '@tunlo/contracts/notification/events';
import type { Channel } from '@tunlo/contracts/notification/preferences';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { addMs, HOUR_MS, type Instant } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import type { News } from '../domain/news.ts';
import { NEWS_LIFE_MS } from '../domain/send.ts';
import { enqueue } from './enqueue.ts';

/** For each topic but money. Someone who submits and withdraws a bin all day must not run up the SMS bill. */
export const MOST_TEXTS_AN_HOUR = 30;

type Circumstances = {
  at: Instant;
  /** A later event has shown that the news no longer holds, so it goes to the inbox only. */
  overtaken?: boolean;
  /** Nothing new has happened, so nobody is told. */
  republished?: boolean;
};

async function channelsFor(
  { store, throttle }: Context,
  { userId, topic }: News,
  at: Instant,
): Promise<Channel[]> {
  // An alert is mailed once, to the operators' shared address.
  if (topic === 'alert') return [];
  const { sms, email } = (await store.preferences.of(userId))[topic];
  const rate = { name: `texts-${topic}`, most: MOST_TEXTS_AN_HOUR, windowMs: HOUR_MS };
  const texted = sms && (topic === 'money' || (await throttle.allows(rate, userId, at)));
  return [...(texted ? ['sms' as const] : []), ...(email ? ['email' as const] : [])];
}

/** Puts news in inboxes, and queues the SMS and e-mail that its readers want. News told before is passed over. */
export async function notify(
  context: Context,
  transaction: Transaction,
  allNews: readonly News[],
  { at, overtaken, republished }: Circumstances,
): Promise<void> {
  if (republished) return;
  for (const news of allNews) {
    const { userId, message, detail, link } = news;
    const notificationId =
      !(await context.isErased(userId)) && (await context.store.notifications.add(news, at));
    if (!notificationId) continue;
    transaction.emit(NotificationCreated, { notificationId, userId, code: message.code });
    transaction.invalidate('inbox', [userId]);
    const channels = overtaken ? [] : await channelsFor(context, news, at);
    const send = {
      userId,
      expiresAt: addMs(at, NEWS_LIFE_MS),
      content: { kind: 'news', message, detail, link },
    } as const;
    await enqueue(context, transaction, ...channels.map((channel) => ({ ...send, channel })));
  }
}
