import { NotificationCreated } from '@tunlo/contracts/notification/events';
import { type Channel, channels } from '@tunlo/contracts/notification/preferences';
import { gathering } from '@tunlo/service-kit/gathering';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { addMs, type Instant } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import type { News } from '../domain/news.ts';
import { NEWS_LIFE_MS, type Send } from '../domain/send.ts';
import { isRationed, mayText, withNews } from '../domain/text-allowance.ts';
import { enqueue } from './enqueue.ts';

/** News is `overtaken` when a later event has shown that it no longer holds. It then goes to the inbox only. */
export type Occasion = { at: Instant; overtaken?: boolean };

type Parts = Omit<Context, 'tell'>;
type Telling = Occasion & { news: News };

/** Of news that its reader wants by SMS, that which is past their allowance. */
async function overAllowance({ store }: Parts, texted: readonly Telling[]): Promise<Set<Telling>> {
  const rationed = texted.filter(({ news }) => isRationed(news.topic));
  const recentOf = await store.recentNews.of(rationed.map(({ news }) => news.userId));
  const over = new Set<Telling>();
  for (const telling of rationed) {
    const { userId, topic } = telling.news;
    const recent = recentOf.get(userId) ?? {};
    if (!mayText(recent, topic, telling.at)) over.add(telling);
    recentOf.set(userId, withNews(recent, topic, telling.at));
  }
  await store.recentNews.save(recentOf);
  return over;
}

async function sendsFor(context: Parts, added: readonly Telling[]): Promise<Send[]> {
  const current = added.filter(({ overtaken }) => !overtaken);
  const preferencesOf = await context.store.preferences.ofMany(current.map(({ news }) => news.userId));
  // An alert is mailed once, to the operators' shared address.
  const wants = ({ news: { userId, topic } }: Telling, channel: Channel): boolean =>
    topic !== 'alert' && preferencesOf(userId)[topic][channel];
  const quiet = await overAllowance(
    context,
    current.filter((telling) => wants(telling, 'sms')),
  );
  return current.flatMap((telling) => {
    const { userId, message, detail, link } = telling.news;
    const expiresAt = addMs(telling.at, NEWS_LIFE_MS);
    return channels
      .filter((channel) => wants(telling, channel) && !(channel === 'sms' && quiet.has(telling)))
      .map(
        (channel): Send => ({ channel, userId, expiresAt, content: { kind: 'news', message, detail, link } }),
      );
  });
}

async function tellAll(
  context: Parts,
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
    transaction.invalidate('inbox', [userId]);
  }
  await enqueue(context, transaction, ...(await sendsFor(context, added)));
}

/** Puts news in inboxes, and queues the SMS and e-mail that its readers want. News told before is passed over. */
export type Tell = (transaction: Transaction, news: readonly News[], occasion: Occasion) => void;

/** All that a transaction tells is written together. */
export function createTell(context: Parts): Tell {
  const gather = gathering<Telling>((tellings, transaction) => tellAll(context, transaction, tellings));
  return (transaction, news, occasion) =>
    gather(transaction, ...news.map((each) => ({ ...occasion, news: each })));
}
