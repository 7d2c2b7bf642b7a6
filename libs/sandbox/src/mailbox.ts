import { openTable } from './table.ts';

export interface Message {
  channel: 'sms' | 'email';
  to: string;
  text: string;
  /** E-mail only. */
  subject?: string;
  /** Only an e-mail that has such a part. */
  html?: string;
  at: string;
}

export interface Mailbox {
  deliver(message: Omit<Message, 'at'>): void;
  /** Newest first. */
  messages(to?: string): Message[];
}

/** An unescaped `+` in a query string arrives as a space, so both are dropped from the front. */
const comparable = (address: string): string => address.trim().replace(/^\+/, '').toLowerCase();

export function openMailbox(folder: string | undefined): Mailbox {
  const table = openTable<Message>(folder, 'messages');
  return {
    deliver: (message) => table.put(String(table.size), { ...message, at: new Date().toISOString() }),
    messages(to) {
      const all = table.newestFirst();
      return to ? all.filter((message) => comparable(message.to) === comparable(to)) : all;
    },
  };
}
