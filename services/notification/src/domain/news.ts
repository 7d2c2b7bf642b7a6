import type { Grade } from '@tunlo/contracts/notification/grades';
import type { Channel } from '@tunlo/contracts/notification/preferences';
import type { Notification } from '@tunlo/contracts/notification/views';
import { type Phrase, type PhraseParams, phrase } from '@tunlo/units/phrase';
import { addMs, type Instant } from '@tunlo/units/time';
import { NEWS_LIFE_MS, type Send } from './send.ts';
import type { Subject } from './subjects.ts';

/** Something to tell one person. Its words name nobody, so erasing a user leaves nothing of them in others' inboxes. */
export type News = Pick<Notification, 'topic' | 'message' | 'detail' | 'link'> & {
  userId: string;
  /** Names the fact, not the event that brought it. A person is told once for each key. */
  key: string;
  /** Without one, it stays true whatever follows. */
  subject?: Subject;
  /** The seller whose bin it is about, if they can bring it about at will. */
  causedBy?: string;
  /** It is about money, but none has reached its reader or failed to. */
  isRoutine?: boolean;
  /** Whoever did this may not be the owner, and could have changed the preferences too. */
  isWarning?: boolean;
};

const GRADES: Record<News['topic'], Grade> = {
  money: 'payment',
  account: 'warning',
  alert: 'alert',
  action: 'news',
  progress: 'news',
  chat: 'news',
};

/** A receipt is worth keeping, a warning may be about whoever has the app open, and other SMS were asked for. */
export function isSparedBySeeing({ topic, isRoutine = false }: News): boolean {
  return topic === 'action' || isRoutine;
}

export function sendOf(news: News, channel: Channel, at: Instant): Send {
  const { userId, topic, message, detail, link, subject, causedBy, isRoutine } = news;
  const grade = isRoutine ? 'news' : GRADES[topic];
  const content = { kind: 'news', message, detail, link } as const;
  return { channel, userId, content, at, expiresAt: addMs(at, NEWS_LIFE_MS), grade, subject, causedBy };
}

export function headline(name: string, params?: PhraseParams): Phrase {
  return phrase(`notification.news.${name}`, params);
}

export function advice(name: string, params?: PhraseParams): Phrase {
  return phrase(`notification.advice.${name}`, params);
}

export const links = {
  getAgent: '/dashboard/get_agent',
  payment: '/dashboard/payment',
  pending: '/dashboard/pending',
  validationHistory: '/dashboard/validation_history',
  delivery: '/dashboard/delivery',
  contact: '/dashboard/contact',
  changePassword: '/dashboard/settings?tab=password',
  recoverPassword: '/forgotten-password',
  operator: '/dashboard/operator',
  operatorMessages: '/dashboard/operator/messages',
  sell: (agentId: string): string => `/dashboard/${agentId}/sell/${agentId}`,
  sale: (binId: string): string => `/dashboard/sell_history/${binId}`,
  problems: (binId: string): string => `/dashboard/problems/${binId}`,
  validate: (binId: string): string => `/dashboard/validate?bin=${binId}`,
};
