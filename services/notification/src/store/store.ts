import { type AgentSnapshot, agentSnapshot } from '@tunlo/contracts/agent/events';
import { type UserSnapshot, userSnapshot } from '@tunlo/contracts/auth/events';
import { instant, versioned } from '@tunlo/contracts/event-fields';
import type { Sealer } from '@tunlo/service-kit/sealer';
import { openProjection, type Projection, type Snapshot } from '@tunlo/service-kit/store/projection';
import type { Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import { type AccountState, accountState } from '../domain/account-news.ts';
import { ENDED, type Submission, submissionSchema } from '../domain/submission.ts';
import { type Alerts, openAlerts } from './alerts.ts';
import { type Chats, openChats } from './chats.ts';
import { type ContactMessages, openContactMessages } from './contact-messages.ts';
import { type Notifications, openNotifications } from './notifications.ts';
import { openPreferences, type PreferenceStore } from './preferences.ts';
import { openRecent, type Recent } from './recent.ts';
import { openRefusals, type Refusals } from './refusals.ts';
import { openSends, type Sends } from './sends.ts';
import { openSmsDays, type SmsDays } from './sms-days.ts';
import { openTallies, type Tallies } from './tallies.ts';
import { openUnconfirmed, type Unconfirmed } from './unconfirmed.ts';
import { openVersions, type Versions } from './versions.ts';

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
  versions: Versions;
  tallies: Tallies;
  smsDays: SmsDays;
  refusals: Refusals;
  /** When each user's app was last known to be open. */
  watchers: Recent<{ at: Instant }>;
  /** What became of the code that each user last asked for to prove a phone. */
  proofCodes: Recent<{ expiresAt: Instant; sent: boolean }>;
  unconfirmed: Unconfirmed;
  alerts: Alerts;
  chats: Chats;
  contactMessages: ContactMessages;
};

export function openStore(db: Connection, sealer: Sealer): Store {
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
    accounts: openProjection(db, { name: 'accounts', schema: accountState, indexes: [[{ userId: 1 }]] }),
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
    versions: openVersions(db),
    tallies: openTallies(db, sealer),
    smsDays: openSmsDays(db),
    refusals: openRefusals(db),
    watchers: openRecent(db, 'watchers', z.object({ at: instant })),
    proofCodes: openRecent(db, 'proof_codes', z.object({ expiresAt: instant, sent: z.boolean() })),
    unconfirmed: openUnconfirmed(db),
    alerts: openAlerts(db),
    chats: openChats(db),
    contactMessages: openContactMessages(db),
  };
}
