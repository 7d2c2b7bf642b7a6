import type { Channel } from '@tunlo/contracts/notification/preferences';
import { newId } from '@tunlo/service-kit/ids';
import type { Instant } from '@tunlo/units/time';
import { type Connection, Schema } from 'mongoose';
import type { Send } from '../domain/send.ts';

export type QueuedSend = Send & { _id: string; dueAt: Instant; attempts: number };

/** The queue of SMS and e-mail. A row lives until it is sent or given up. */
export type Sends = {
  add(send: Send, dueAt: Instant): Promise<void>;
  /** Takes the send that has been due longest, and hides it until `until` in case its taker dies. */
  claim(channel: Channel, now: Instant, until: Instant): Promise<QueuedSend | null>;
  postpone(send: QueuedSend, dueAt: Instant): Promise<void>;
  remove(send: QueuedSend): Promise<void>;
  erase(userId: string): Promise<void>;
};

const schema = new Schema<QueuedSend>(
  {
    _id: String,
    channel: String,
    userId: String,
    content: Schema.Types.Mixed,
    expiresAt: String,
    dueAt: String,
    attempts: Number,
  },
  { versionKey: false },
)
  .index({ channel: 1, dueAt: 1 })
  .index({ userId: 1 });

export function openSends(db: Connection): Sends {
  const rows = db.model('sends', schema);
  return {
    async add(send: Send, dueAt: Instant): Promise<void> {
      await rows.insertMany([{ ...send, _id: newId(), dueAt, attempts: 0 }], { lean: true });
    },
    claim: (channel: Channel, now: Instant, until: Instant): Promise<QueuedSend | null> =>
      rows
        .findOneAndUpdate(
          { channel, dueAt: { $lte: now } },
          { $set: { dueAt: until }, $inc: { attempts: 1 } },
          { sort: { dueAt: 1 }, returnDocument: 'after' },
        )
        .lean()
        .exec(),
    async postpone({ _id, attempts }: QueuedSend, dueAt: Instant): Promise<void> {
      await rows.updateOne({ _id, attempts }, { dueAt });
    },
    async remove({ _id }: QueuedSend): Promise<void> {
      await rows.deleteOne({ _id });
    },
    async erase(userId: string): Promise<void> {
      await rows.deleteMany({ userId });
    },
  };
}
