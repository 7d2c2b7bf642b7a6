import { NotificationCreated } from '@tunlo/contracts/notification/events';
import { channels } from '@tunlo/contracts/notification/preferences';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { addMs, HOUR_MS, type Instant } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import type { News } from '../domain/news.ts';
import { MOST_TEXTS_AN_HOUR, NEWS_LIFE_MS, type Send } from '../domain/send.ts';
import { enqueue } from './enqueue.ts';

/** News is `overtaken` when a later event has shown that it no longer holds. It then goes to the inbox only. */
export type Occasion = { at: Instant; overtaken?: boolean };

type Telling = Occasion & { news: News };

const gathered = new WeakMap<Transaction, Telling[]>();

/** All of `added` is in the inboxes already, and what came after this news must not count against it. */
async function mayText({ store }: Context, telling: Telling, added: readonly Telling[]): Promise<boolean> {
  const { userId, topic } = telling.news;
  if (topic === 'money') return true;
  const later = added
    .slice(added.indexOf(telling) + 1)
    .filter(({ news }) => news.userId === userId && news.topic === topic);
  const most = MOST_TEXTS_AN_HOUR + later.length;
  return (await store.notifications.countSince(userId, topic, addMs(telling.at, -HOUR_MS), most + 1)) <= most;
}

async function sendsFor(context: Context, added: readonly Telling[]): Promise<Send[]> {
  const preferencesOf = await context.store.preferences.ofMany(added.map(({ news }) => news.userId));
  const sends: Send[] = [];
  for (const telling of added) {
    const { userId, topic, message, detail, link } = telling.news;
    // An alert is mailed once, to the operators' shared address.
    if (topic === 'alert' || telling.overtaken) continue;
    const wanted = { ...preferencesOf(userId)[topic] };
    wanted.sms &&= await mayText(context, telling, added);
    const expiresAt = addMs(telling.at, NEWS_LIFE_MS);
    for (const channel of channels.filter((each) => wanted[each])) {
      sends.push({ channel, userId, expiresAt, content: { kind: 'news', message, detail, link } });
    }
  }
  return sends;
}

async function tellAll(
  context: Context,
  transaction: Transaction,
  tellings: readonly Telling[],
): Promise<void> {
  const erased = await context.erasedAmong(tellings.map(({ news }) => news.userId));
  const added = await context.store.notifications.add(
    tellings.filter(({ news }) => !erased.has(news.userId)),
  );
  for (const {
    id: notificationId,
    news: { userId, message },
  } of added) {
    transaction.emit(NotificationCreated, { notificationId, userId, code: message.code });
    transaction.nudge('inbox', [userId]);
  }
  await enqueue(context, transaction, ...(await sendsFor(context, added)));
}

/**
 * Puts news in inboxes, and queues the SMS and e-mail that its readers want. News told before is passed over.
 * All that a transaction tells is written together, just before it commits.
 */
export function tell(
  context: Context,
  transaction: Transaction,
  news: readonly News[],
  occasion: Occasion,
): void {
  if (news.length === 0) return;
  const tellings = gathered.get(transaction) ?? [];
  if (tellings.length === 0) transaction.beforeCommit(() => tellAll(context, transaction, tellings));
  tellings.push(...news.map((each) => ({ ...occasion, news: each })));
  gathered.set(transaction, tellings);
}
