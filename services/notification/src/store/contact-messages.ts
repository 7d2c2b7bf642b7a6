import type { ContactMessage } from '@tunlo/contracts/notification/views';
import { type Page, type PageRequest, pageOf } from '@tunlo/contracts/page';
import type { Instant } from '@tunlo/units/time';
import { type Connection, Schema } from 'mongoose';

export type ContactMessages = {
  add(message: ContactMessage, commandId: string): Promise<void>;
  get(id: string): Promise<ContactMessage | null>;
  byCommand(userId: string, commandId: string): Promise<ContactMessage | null>;
  /** Newest first. */
  sentBy(userId: string, limit: number): Promise<ContactMessage[]>;
  list(handled: boolean, page: PageRequest): Promise<Page<ContactMessage>>;
  countUnhandled(upTo: number): Promise<number>;
  setHandledAt(id: string, handledAt: Instant | null): Promise<void>;
  erase(userId: string): Promise<void>;
};

type Row = Omit<ContactMessage, 'id'> & { _id: string; commandId: string; handled: boolean };

const schema = new Schema<Row>(
  {
    _id: String,
    userId: String,
    commandId: String,
    name: String,
    email: String,
    subject: String,
    message: String,
    at: String,
    handled: Boolean,
    handledAt: String,
  },
  { versionKey: false },
)
  .index({ userId: 1, commandId: 1 }, { unique: true })
  .index({ userId: 1, at: -1 })
  .index({ handled: 1, _id: -1 });

function view({ _id: id, userId, name, email, subject, message, at, handledAt }: Row): ContactMessage {
  return { id, userId, name, email, subject, message, at, handledAt };
}

export function openContactMessages(db: Connection): ContactMessages {
  const rows = db.model('contact_messages', schema);

  async function one(
    filter: Partial<Pick<Row, '_id' | 'userId' | 'commandId'>>,
  ): Promise<ContactMessage | null> {
    const row = await rows.findOne(filter).lean();
    return row && view(row);
  }

  return {
    async add({ id, ...message }: ContactMessage, commandId: string): Promise<void> {
      await rows.insertMany([{ ...message, _id: id, commandId, handled: false }], { lean: true });
    },
    get: (id: string): Promise<ContactMessage | null> => one({ _id: id }),
    byCommand: (userId: string, commandId: string): Promise<ContactMessage | null> =>
      one({ userId, commandId }),
    async sentBy(userId: string, limit: number): Promise<ContactMessage[]> {
      return (await rows.find({ userId }).sort({ at: -1 }).limit(limit).lean()).map(view);
    },
    async list(handled: boolean, { cursor, limit }: PageRequest): Promise<Page<ContactMessage>> {
      const filter = cursor ? { handled, _id: { $lt: cursor } } : { handled };
      const found = await rows
        .find(filter)
        .sort({ _id: -1 })
        .limit(limit + 1)
        .lean();
      return pageOf(found.map(view), limit, (last) => last.id);
    },
    countUnhandled: (upTo: number): Promise<number> =>
      rows.countDocuments({ handled: false }, { limit: upTo }).exec(),
    async setHandledAt(id: string, handledAt: Instant | null): Promise<void> {
      await rows.updateOne({ _id: id }, { handledAt, handled: handledAt !== null });
    },
    async erase(userId: string): Promise<void> {
      await rows.deleteMany({ userId });
    },
  };
}
