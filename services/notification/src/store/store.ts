import type { AgentSnapshot } from '@tunlo/contracts/agent/events';
import type { UserSnapshot } from '@tunlo/contracts/auth/events';
import { type Copies, openCopies, type Snapshot } from '@tunlo/service-kit/store/copies';
import type { Connection } from 'mongoose';
import type { AccountState } from '../domain/account-news.ts';
import { type Alerts, openAlerts } from './alerts.ts';
import { type Chats, openChats } from './chats.ts';
import { type ContactMessages, openContactMessages } from './contact-messages.ts';
import { type Notifications, openNotifications } from './notifications.ts';
import { openPreferences, type PreferenceStore } from './preferences.ts';
import { openRecentNews, type RecentNewsStore } from './recent-news.ts';
import { openSends, type Sends } from './sends.ts';
import { openSubmissions, type Submissions } from './submissions.ts';

const MOST_OPERATORS = 100;

export type Store = {
  contacts: Copies<UserSnapshot> & { operatorIds(): Promise<string[]> };
  agents: Copies<AgentSnapshot>;
  accounts: Copies<AccountState>;
  /** The latest version seen of each due, to tell when news of one has been overtaken. */
  dues: Copies<Snapshot>;
  submissions: Submissions;
  notifications: Notifications;
  preferences: PreferenceStore;
  recentNews: RecentNewsStore;
  sends: Sends;
  alerts: Alerts;
  chats: Chats;
  contactMessages: ContactMessages;
};

export function openStore(db: Connection): Store {
  const contacts = openCopies<UserSnapshot>(db, 'contacts', [{ staff: 1 }]);

  async function operatorIds(): Promise<string[]> {
    const operators = await contacts.model.find({ staff: 'operator' }).limit(MOST_OPERATORS).lean();
    return operators.map((operator) => operator._id);
  }

  return {
    contacts: { ...contacts, operatorIds },
    agents: openCopies(db, 'agents'),
    accounts: openCopies(db, 'accounts'),
    dues: openCopies(db, 'dues'),
    submissions: openSubmissions(db),
    notifications: openNotifications(db),
    preferences: openPreferences(db),
    recentNews: openRecentNews(db),
    sends: openSends(db),
    alerts: openAlerts(db),
    chats: openChats(db),
    contactMessages: openContactMessages(db),
  };
}
