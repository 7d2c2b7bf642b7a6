import type { Phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import type * as z from 'zod';
import type { Grade } from './grades.ts';
import type { Preferences } from './preferences.ts';
import type { contactMessage, notification } from './records.ts';

export type Notification = z.infer<typeof notification>;

export type ChatMessage = { id: string; mine: boolean; text: string; at: Instant };

/** A whole chat, oldest message first. It is closed once its submission has ended without a sale. */
export type Chat = { submissionId: string; open: boolean; messages: ChatMessage[] };

/** How to reach the business. It may have given no address or phone. */
export type ContactDetails = { address: string | null; phone: string | null; email: string };

export type ContactMessage = z.infer<typeof contactMessage>;

/** One thing asked of the SMS or mail provider. Where it is not `ok`, the finding says how to mend it. */
export type ChannelCheck = { name: string; ok: boolean; finding: Phrase };

/** This month's SMS, by Lagos time. `withheld` counts those that a cap or the budget kept back for good. */
export type SmsUsage = {
  month: string;
  sent: number;
  byGrade: { grade: Grade; sent: number }[];
  withheld: number;
  sentToday: number;
  dailyBudget: number;
};

export type NotificationData = {
  preferences: Preferences;
  notifications: Notification[];
  chatMessages: { submissionId: string; text: string; at: Instant }[];
  contactMessages: ContactMessage[];
};
