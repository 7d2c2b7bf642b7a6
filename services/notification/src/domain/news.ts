import type { Notification } from '@tunlo/contracts/notification/views';
import { type Phrase, type PhraseParams, phrase } from '@tunlo/units/phrase';

/** Something to tell one person. It names nobody, so erasing a user leaves nothing of them in others' inboxes. */
export type News = Pick<Notification, 'topic' | 'message' | 'detail' | 'link'> & {
  userId: string;
  /** Names the fact, not the event that brought it. A person is told once for each key. */
  key: string;
};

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
  operator: '/dashboard/operator',
  operatorMessages: '/dashboard/operator/messages',
  sell: (agentId: string): string => `/dashboard/${agentId}/sell/${agentId}`,
  sale: (binId: string): string => `/dashboard/sell_history/${binId}`,
  validate: (binId: string): string => `/dashboard/validate?bin=${binId}`,
};
