import { addMs, HOUR_MS, type Instant } from '@tunlo/units/time';
import type { News } from './news.ts';

/** Someone who submits and withdraws a bin all day must not run up the SMS bill. Money is never held back. */
export const MOST_TEXTS_AN_HOUR = 30;

/** When a person's latest news happened, by topic, oldest first. */
export type RecentNews = Partial<Record<News['topic'], Instant[]>>;

export function isRationed(topic: News['topic']): boolean {
  return topic !== 'money';
}

export function mayText(recent: RecentNews, topic: News['topic'], at: Instant): boolean {
  const since = addMs(at, -HOUR_MS);
  return (recent[topic] ?? []).filter((earlier) => earlier >= since).length < MOST_TEXTS_AN_HOUR;
}

/** News counts whether or not it was texted, so a flood stays quiet for as long as it lasts. */
export function withNews(recent: RecentNews, topic: News['topic'], at: Instant): RecentNews {
  return { ...recent, [topic]: [...(recent[topic] ?? []), at].sort().slice(-MOST_TEXTS_AN_HOUR) };
}
