import { NotificationCreated } from '@tunlo/contracts/notification/events';
import { channels } from '@tunlo/contracts/notification/preferences';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Instant } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { isSparedBySeeing, type News, sendOf } from '../domain/news.ts';
import type { NewSend } from '../domain/send.ts';
import type { Subject } from '../domain/subjects.ts';
import { waitForScreenMs } from '../domain/watching.ts';
import { enqueue } from './enqueue.ts';

type Circumstances = {
  at: Instant;
  /** A later event has shown that the news no longer holds, so it goes to the inbox only. */
  overtaken?: boolean;
  /** Nothing new has happened, so nobody is told. */
  republished?: boolean;
  /** What has moved on, besides the subjects of the news. */
  changed?: readonly Subject[];
};

async function sendsFor({ store, clock }: Context, news: News, at: Instant): Promise<NewSend[]> {
  const { userId, topic } = news;
  // Whoever raises an alert chooses its channel.
  if (topic === 'alert') return [];
  const chosen = (await store.preferences.of(userId))[topic];
  const reader = await store.contacts.get(userId);
  const wanted = {
    email: (chosen.email || news.isWarning) && reader?.email !== '',
    sms: chosen.sms || (news.isWarning && reader?.phoneProved),
  };
  const sends = channels.filter((channel) => wanted[channel]).map((channel) => sendOf(news, channel, at));
  if (!wanted.sms || !isSparedBySeeing(news)) return sends;
  const waitMs = waitForScreenMs((await store.watchers.get(userId))?.at, clock.now());
  return sends.map((send) => (send.channel === 'sms' ? { ...send, unlessSeen: true, waitMs } : send));
}

/**
 * Puts news in inboxes, and queues the SMS and e-mail that its readers want, in place of any that still wait on the
 * same subject. News told before is passed over.
 */
export async function notify(
  context: Context,
  transaction: Transaction,
  allNews: readonly News[],
  { at, overtaken, republished, changed = [] }: Circumstances,
): Promise<void> {
  if (republished) return;
  const subjects = [...changed];
  for (const news of allNews) {
    const { userId, message, subject } = news;
    const notificationId =
      !(await context.isErased(userId)) && (await context.store.notifications.add(news, at));
    if (!notificationId) continue;
    transaction.emit(NotificationCreated, { notificationId, userId, code: message.code });
    transaction.invalidate('inbox', [userId]);
    if (subject) subjects.push(subject);
    if (!overtaken) await enqueue(context, transaction, ...(await sendsFor(context, news, at)));
  }
  await context.store.versions.raise(subjects);
}
