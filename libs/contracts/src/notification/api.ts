import { parsePhone } from '@tunlo/nigeria/phone';
import type { Phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import { SECOND_MS } from '@tunlo/units/time';
import * as z from 'zod';
import { instant } from '../event-fields.ts';
import { id, nothing, parsedBy, parseEmail, text } from '../fields.ts';
import { myDataQuery } from '../my-data.ts';
import { MAX_PAGE_SIZE, type Page, pageFields, queueFields } from '../page.ts';
import { type Api, mutation, query, returns } from '../procedure.ts';
import { contactForm } from './contact-form.ts';
import { MAX_CHAT_LENGTH } from './limits.ts';
import { type Channel, channels, type Preferences, topics } from './preferences.ts';
import type {
  ChannelCheck,
  Chat,
  ContactDetails,
  ContactMessage,
  Notification,
  NotificationData,
  SmsUsage,
} from './views.ts';

/** Longer than a provider is waited for. */
const PROVIDER_DEADLINE_MS = 35 * SECOND_MS;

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

  /** An open app calls it on connecting and on each change to the inbox, which spares its user some SMS. */
  watching: mutation({ access: 'user', input: nothing, output: returns<null>(), repeatable: true }),

  /** Whether the provider has taken the code that the caller has just asked for. It waits for the first try. */
  isCodeSent: query({
    access: 'user',
    input: z.object({ expiresAt: instant }),
    output: returns<boolean>(),
    deadlineMs: 7 * SECOND_MS,
  }),

  /** The channels by which nothing leaves just now, for a screen that would otherwise say that something had. */
  stoppedChannels: query({ access: 'public', input: nothing, output: returns<Channel[]>() }),

  preferences: query({ access: 'user', input: nothing, output: returns<Preferences>() }),

  setPreference: mutation({
    access: 'user',
    input: z.object({ topic: z.enum(topics), channel: z.enum(channels), on: z.boolean() }),
    output: returns<Preferences>(),
    repeatable: true,
  }),

  chat: query({ access: 'user', input: z.object({ submissionId: id }), output: returns<Chat>() }),

  /** For staff who weigh a dispute. It is read as its agent would, so `mine` marks the agent's messages. */
  disputedChat: query({
    access: 'people',
    input: z.object({ submissionId: id }),
    output: returns<Chat['messages']>(),
  }),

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

  /** Newest first, unless `oldestFirst`. */
  contactMessages: query({
    access: 'people',
    input: z.object({ handled: z.boolean().default(false), ...queueFields }),
    output: returns<Page<ContactMessage>>(),
  }),

  markHandled: mutation({
    access: 'people',
    input: z.object({ messageId: id, handled: z.boolean().default(true) }),
    output: returns<ContactMessage>(),
    repeatable: true,
  }),

  /** How many contact messages wait for an operator, up to 100, since when, and what keeps SMS or e-mail from leaving. */
  attention: query({
    access: 'people',
    input: nothing,
    output: returns<{ unhandled: number; since?: Instant; problems: Phrase[] }>(),
  }),

  smsUsage: query({ access: 'books', input: nothing, output: returns<SmsUsage>() }),

  /** Tries the providers' keys, the wallet and the sender id, and sends nothing. */
  checkChannels: query({
    access: 'operator',
    input: nothing,
    output: returns<ChannelCheck[]>(),
    deadlineMs: PROVIDER_DEADLINE_MS,
  }),

  /** Sends one message to an e-mail address or a phone. */
  sendTest: mutation({
    access: 'operator',
    input: z.object({
      to: parsedBy((typed) => (typed.includes('@') ? parseEmail(typed) : parsePhone(typed))),
    }),
    output: returns<ChannelCheck>(),
    deadlineMs: PROVIDER_DEADLINE_MS,
  }),

  myData: myDataQuery<NotificationData>(),
} satisfies Api;

export type NotificationApi = typeof notificationApi;
