import * as z from 'zod';
import { defineEvent } from '../event.ts';

export const NotificationCreated = defineEvent(
  'notification',
  'NotificationCreated',
  z.object({ notificationId: z.string(), userId: z.string(), code: z.string() }),
);

/** The text stays with notification: this only tells the two screens to read again. */
export const ChatMessageSent = defineEvent(
  'notification',
  'ChatMessageSent',
  z.object({ submissionId: z.string(), sellerId: z.string(), agentId: z.string() }),
);

/** Someone wrote through the contact form. */
export const ContactMessageReceived = defineEvent(
  'notification',
  'ContactMessageReceived',
  z.object({ messageId: z.string() }),
);
