import { instant } from '@tunlo/contracts/event-fields';
import { MAX_CHAT_MESSAGES } from '@tunlo/contracts/notification/limits';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import { newId } from '@tunlo/service-kit/ids';
import { openCollection } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import * as z from 'zod';

const schema = z.object({
  id: z.string(),
  submissionId: z.string(),
  senderId: z.string(),
  readerId: z.string(),
  commandId: z.string(),
  text: z.string(),
  at: instant,
});
type ChatRow = z.infer<typeof schema>;

export type Chats = {
  add(message: Omit<ChatRow, 'id'>): Promise<void>;
  /** Oldest first. */
  of(submissionId: string): Promise<ChatRow[]>;
  /** Newest first. */
  sentBy(userId: string, request: PageRequest): Promise<Page<ChatRow>>;
  /** What was written to them goes too, since it is likely to be about them. */
  erase(userId: string): Promise<void>;
};

export function openChats(db: Connection): Chats {
  const rows = openCollection(db, {
    name: 'chat_messages',
    schema,
    indexes: [
      [{ submissionId: 1, senderId: 1, commandId: 1 }, { unique: true }],
      [{ senderId: 1, at: -1, _id: -1 }],
      [{ readerId: 1 }],
    ],
  });
  return {
    add: (message) => rows.insert([{ ...message, id: newId() }]),
    of: (submissionId) =>
      rows.find({ submissionId }, { sort: { at: 1, _id: 1 }, limit: 2 * MAX_CHAT_MESSAGES }),
    sentBy: (senderId, request) => rows.page({ senderId }, { by: 'at', direction: -1 }, request),
    erase: (userId) => rows.remove({ $or: [{ senderId: userId }, { readerId: userId }] }),
  };
}
