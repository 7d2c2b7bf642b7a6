import * as z from 'zod';
import { id, nothing, text } from '../fields.ts';
import { myDataQuery } from '../my-data.ts';
import { MAX_PAGE_SIZE, type Page, pageFields } from '../page.ts';
import { type Api, mutation, query, returns } from '../procedure.ts';
import { contactForm } from './contact-form.ts';
import { MAX_CHAT_LENGTH } from './limits.ts';
import { channels, type Preferences, topics } from './preferences.ts';
import type { Chat, ContactDetails, ContactMessage, Notification, NotificationData } from './views.ts';

export const notificationApi = {
  /** The caller's inbox, newest first. */
  list: query({ access: 'user', input: z.object(pageFields), output: returns<Page<Notification>>() }),

  /** Counting stops at 100. */
  unreadCount: query({ access: 'user', input: nothing, output: returns<number>() }),

  /** Without `ids`, the whole inbox. It answers with the unread count. */
  markRead: mutation({
    access: 'user',
    input: z.object({ ids: z.array(id).max(MAX_PAGE_SIZE).optional() }),
    output: returns<number>(),
    repeatable: true,
  }),

  preferences: query({ access: 'user', input: nothing, output: returns<Preferences>() }),

  setPreference: mutation({
    access: 'user',
    input: z.object({ topic: z.enum(topics), channel: z.enum(channels), on: z.boolean() }),
    output: returns<Preferences>(),
    repeatable: true,
  }),

  chat: query({ access: 'user', input: z.object({ submissionId: id }), output: returns<Chat>() }),

  /** The client makes `commandId`. A message sent again with the same one is stored once. */
  sendChat: mutation({
    access: 'user',
    input: z.object({
      submissionId: id,
      commandId: id,
      text: text({ max: MAX_CHAT_LENGTH, missing: 'notification.messageMissing', paragraphs: true }),
    }),
    output: returns<Chat>(),
    repeatable: true,
  }),

  contactDetails: query({ access: 'public', input: nothing, output: returns<ContactDetails>() }),

  sendContactMessage: mutation({
    access: 'user',
    input: contactForm.extend({ commandId: id }),
    output: returns<{ id: string }>(),
    repeatable: true,
  }),

  /** Newest first. */
  contactMessages: query({
    access: 'operator',
    input: z.object({ handled: z.boolean().default(false), ...pageFields }),
    output: returns<Page<ContactMessage>>(),
  }),

  markHandled: mutation({
    access: 'operator',
    input: z.object({ messageId: id, handled: z.boolean().default(true) }),
    output: returns<ContactMessage>(),
    repeatable: true,
  }),

  /** How many contact messages wait for an operator. Counting stops at 100. */
  attention: query({ access: 'operator', input: nothing, output: returns<{ unhandled: number }>() }),

  myData: myDataQuery<NotificationData>(),
} satisfies Api;

export type NotificationApi = typeof notificationApi;
