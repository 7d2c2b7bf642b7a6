import type { Instant } from '@tunlo/units/time';
import type * as z from 'zod';
import type { Preferences } from './preferences.ts';
import type { contactMessage, notification } from './records.ts';

export type Notification = z.infer<typeof notification>;

export type ChatMessage = { id: string; mine: boolean; text: string; at: Instant };

/** A whole chat, oldest message first. It is closed once its submission has ended without a sale. */
export type Chat = { submissionId: string; open: boolean; messages: ChatMessage[] };

/** How to reach the business. It may have given no address or phone. */
export type ContactDetails = { address: string | null; phone: string | null; email: string };

export type ContactMessage = z.infer<typeof contactMessage>;

export type NotificationData = {
  preferences: Preferences;
  notifications: Notification[];
  chatMessages: { submissionId: string; text: string; at: Instant }[];
  contactMessages: ContactMessage[];
};
