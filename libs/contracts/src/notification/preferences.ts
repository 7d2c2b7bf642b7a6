export const channels = ['sms', 'email'] as const;
export type Channel = (typeof channels)[number];

/** What news is about. `action` is a bin that waits for the reader; `progress` asks nothing of them. */
export const topics = ['money', 'action', 'progress', 'account', 'chat'] as const;
export type Topic = (typeof topics)[number];

/** Which news also goes out by SMS or e-mail. All of it reaches the inbox. */
export type Preferences = Record<Topic, Record<Channel, boolean>>;

export const defaultPreferences: Preferences = {
  money: { sms: true, email: true },
  action: { sms: true, email: true },
  progress: { sms: false, email: false },
  account: { sms: false, email: true },
  chat: { sms: false, email: false },
};
