import { type AgentSnapshot, agentSnapshot } from '@tunlo/contracts/agent/events';
import { type UserSnapshot, userSnapshot } from '@tunlo/contracts/auth/events';
import { versioned } from '@tunlo/contracts/event-fields';
import { openProjection, type Projection, type Snapshot } from '@tunlo/service-kit/store/projection';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import type { AccountState } from '../domain/account-news.ts';
import { ENDED, type Submission, submissionSchema } from '../domain/submission.ts';
import { type Alerts, openAlerts } from './alerts.ts';
import { type Chats, openChats } from './chats.ts';
import { type ContactMessages, openContactMessages } from './contact-messages.ts';
import { type Notifications, openNotifications } from './notifications.ts';
import { openPreferences, type PreferenceStore } from './preferences.ts';
import { openSends, type Sends } from './sends.ts';
import { openUnconfirmed, type Unconfirmed } from './unconfirmed.ts';

const MOST_OPERATORS = 100;

export type Store = {
  contacts: Projection<UserSnapshot> & { operatorIds(): Promise<string[]> };
  agents: Projection<AgentSnapshot>;
  accounts: Projection<AccountState>;
  /** The latest version seen of each due, to tell when news of one has been overtaken. */
  dues: Projection<Snapshot>;
  submissions: Projection<Submission> & { endAllOf(userId: string): Promise<unknown> };
  notifications: Notifications;
  preferences: PreferenceStore;
  sends: Sends;
  unconfirmed: Unconfirmed;
  alerts: Alerts;
  chats: Chats;
  contactMessages: ContactMessages;
};

export function openStore(db: Connection): Store {
  const contacts = openProjection(db, { name: 'contacts', schema: userSnapshot, indexes: [[{ staff: 1 }]] });
  const submissions = openProjection(db, {
    name: 'submissions',
    schema: submissionSchema,
    indexes: [[{ sellerId: 1 }], [{ agentId: 1 }]],
  });

  return {
    contacts: {
      ...contacts,
      operatorIds: async () =>
        (await contacts.find({ staff: 'operator' }, { limit: MOST_OPERATORS })).map(({ id }) => id),
    },
    agents: openProjection(db, { name: 'agents', schema: agentSnapshot }),
    accounts: openProjection(db, {
      name: 'accounts',
      schema: z.object({ ...versioned, deleted: z.boolean() }),
    }),
    dues: openProjection(db, { name: 'dues', schema: z.object(versioned) }),
    submissions: {
      ...submissions,
      endAllOf: (userId) =>
        submissions.model
          .updateMany({ $or: [{ sellerId: userId }, { agentId: userId }] }, { version: ENDED })
          .exec(),
    },
    notifications: openNotifications(db),
    preferences: openPreferences(db),
    sends: openSends(db),
    unconfirmed: openUnconfirmed(db),
    alerts: openAlerts(db),
    chats: openChats(db),
    contactMessages: openContactMessages(db),
  };
}
