import { newId } from '@tunlo/service-kit/ids';
import type { Instant } from '@tunlo/units/time';
import { type Connection, Schema } from 'mongoose';

export type ChatRow = {
  _id: string;
  submissionId: string;
  senderId: string;
  readerId: string;
  commandId: string;
  text: string;
  at: Instant;
};

export type Chats = {
  add(message: Omit<ChatRow, '_id'>): Promise<void>;
  /** Oldest first. */
  of(submissionId: string): Promise<ChatRow[]>;
  /** Newest first. */
  sentBy(userId: string, limit: number): Promise<ChatRow[]>;
  /** What was written to them goes too, since it is likely to be about them. */
  erase(userId: string): Promise<void>;
};

const schema = new Schema<ChatRow>(
  {
    _id: String,
    submissionId: String,
    senderId: String,
    readerId: String,
    commandId: String,
    text: String,
    at: String,
  },
  { versionKey: false },
)
  .index({ submissionId: 1, senderId: 1, commandId: 1 }, { unique: true })
  .index({ senderId: 1, at: -1 })
  .index({ readerId: 1 });

export function openChats(db: Connection): Chats {
  const rows = db.model('chat_messages', schema);
  return {
    async add(message: Omit<ChatRow, '_id'>): Promise<void> {
      await rows.insertMany([{ ...message, _id: newId() }], { lean: true });
    },
    of: (submissionId: string): Promise<ChatRow[]> =>
      rows.find({ submissionId }).sort({ at: 1, _id: 1 }).lean().exec(),
    sentBy: (userId: string, limit: number): Promise<ChatRow[]> =>
      rows.find({ senderId: userId }).sort({ at: -1 }).limit(limit).lean().exec(),
    async erase(userId: string): Promise<void> {
      await rows.deleteMany({ $or: [{ senderId: userId }, { readerId: userId }] });
    },
  };
}
