import type { Phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import type { Preferences, Topic } from './preferences.ts';

export type Notification = {
  id: string;
  topic: Topic | 'alert';
  message: Phrase;
  /** Why, where the news has a reason: a sentence of its own. */
  detail: Phrase | null;
  /** The path of the screen that it is about. */
  link: string;
  at: Instant;
  read: boolean;
};

export type ChatMessage = { id: string; mine: boolean; text: string; at: Instant };

/** A whole chat, oldest message first. It is closed once its submission has ended without a sale. */
export type Chat = { submissionId: string; open: boolean; messages: ChatMessage[] };

/** How to reach the business. It may have given no address or phone. */
export type ContactDetails = { address: string | null; phone: string | null; email: string };

export type ContactMessage = {
  id: string;
  userId: string;
  name: string;
  email: string;
  subject: string;
  message: string;
  at: Instant;
  handledAt: Instant | null;
};

export type NotificationData = {
  preferences: Preferences;
  notifications: Notification[];
  chatMessages: { submissionId: string; text: string; at: Instant }[];
  contactMessages: ContactMessage[];
};
