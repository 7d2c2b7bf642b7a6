import type { NotificationApi } from '@tunlo/contracts/notification/api';
import type { Handlers } from '@tunlo/service-kit/http/router';
import { markHandled } from './commands/mark-handled.ts';
import { sendChat } from './commands/send-chat.ts';
import { sendContactMessage } from './commands/send-contact-message.ts';
import { sendTest } from './commands/send-test.ts';
import { watchInbox } from './commands/watch-inbox.ts';
import { writeAs } from './commands/write-as.ts';
import type { Context } from './context.ts';
import { readChat, readDisputedChat } from './queries/chat.ts';
import { myData } from './queries/my-data.ts';
import { isCodeSent, sendingProblems, stoppedChannels } from './queries/sending.ts';
import { smsUsage } from './queries/sms-usage.ts';

/** A badge shows no more than "99+". */
const COUNT_UP_TO = 100;

export function handlers(context: Context): Handlers<NotificationApi> {
  const { notifications, preferences, contactMessages } = context.store;
  const { CONTACT_ADDRESS, CONTACT_PHONE, CONTACT_EMAIL, OPERATOR_EMAIL } = context.settings;
  const { sms, email } = context.providers;
  return {
    list: (page, { caller }) => notifications.list(caller.userId, page),
    unreadCount: (_, { caller }) => notifications.countUnread(caller.userId, COUNT_UP_TO),
    async markRead({ ids }, { caller }) {
      await notifications.markRead(caller.userId, ids);
      context.invalidate('inbox', [caller.userId]);
      return notifications.countUnread(caller.userId, COUNT_UP_TO);
    },
    watching: (_, { caller }) => watchInbox(context, caller.userId),
    isCodeSent: ({ expiresAt }, { caller }) => isCodeSent(context, caller.userId, expiresAt),
    stoppedChannels: () => stoppedChannels(context),
    preferences: (_, { caller }) => preferences.of(caller.userId),
    async setPreference(choice, { caller }) {
      await writeAs(context, caller.userId, () => preferences.set(caller.userId, choice));
      return preferences.of(caller.userId);
    },
    chat: ({ submissionId }, { caller }) => readChat(context, submissionId, caller.userId),
    disputedChat: ({ submissionId }) => readDisputedChat(context, submissionId),
    sendChat: (message, { caller }) => sendChat(context, message, caller.userId),
    contactDetails: async () => ({
      address: CONTACT_ADDRESS ?? null,
      phone: CONTACT_PHONE ?? null,
      email: CONTACT_EMAIL ?? OPERATOR_EMAIL,
    }),
    sendContactMessage: (message, { caller }) => sendContactMessage(context, message, caller.userId),
    contactMessages: ({ handled, ...page }) => contactMessages.list(handled, page),
    markHandled: (mark, { caller }) => markHandled(context, mark, caller.userId),
    attention: async () => ({
      unhandled: await contactMessages.countUnhandled(COUNT_UP_TO),
      since: (await contactMessages.list(false, { limit: 1, oldestFirst: true })).items[0]?.at,
      problems: await sendingProblems(context),
    }),
    smsUsage: () => smsUsage(context),
    checkChannels: async () => (await Promise.all([sms.check(), email.check()])).flat(),
    sendTest: ({ to }) => sendTest(context, to),
    myData: (_, { caller }) => myData(context, caller.userId),
  };
}
