import type { Channel } from '@tunlo/contracts/notification/preferences';
import { newId } from '@tunlo/service-kit/ids';
import { direct } from '@tunlo/service-kit/store/direct';
import type { Instant } from '@tunlo/units/time';
import { type Connection, Schema } from 'mongoose';
import type { Send } from '../domain/send.ts';

export type QueuedSend = Send & { _id: string; dueAt: Instant; attempts: number; claimId?: string };

/** The queue of SMS and e-mail. A row lives until it is sent or given up. */
export type Sends = {
  add(sends: readonly (Send & { dueAt: Instant })[]): Promise<void>;
  anyDue(channel: Channel, now: Instant): Promise<boolean>;
  /** Takes the sends that have been due longest, and hides them until `until` in case their taker dies. */
  claim(channel: Channel, most: number, now: Instant, until: Instant): Promise<QueuedSend[]>;
  postpone(send: QueuedSend, dueAt: Instant): Promise<void>;
  remove(sends: readonly QueuedSend[]): Promise<void>;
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
    claimId: String,
  },
  { versionKey: false },
)
  .index({ channel: 1, dueAt: 1 })
  .index({ userId: 1 });

export function openSends(db: Connection): Sends {
  const rows = db.model('sends', schema);
  const whole = direct<QueuedSend>(rows);
  return {
    add: (sends: readonly (Send & { dueAt: Instant })[]): Promise<void> =>
      whole.insert(sends.map((send) => ({ ...send, _id: newId(), attempts: 0 }))),
    anyDue: async (channel: Channel, now: Instant): Promise<boolean> =>
      (await whole.findOne({ channel, dueAt: { $lte: now } })) !== null,
    async claim(channel: Channel, most: number, now: Instant, until: Instant): Promise<QueuedSend[]> {
      const dueAt = { $lte: now };
      const due = await whole.find(
        { channel, dueAt },
        { projection: { _id: 1 }, sort: { dueAt: 1 }, limit: most },
      );
      if (due.length === 0) return [];
      // A rival may have found the same sends. Each goes to whoever marks it first.
      const [_id, claimId] = [{ $in: due.map((send) => send._id) }, newId()];
      await whole.updateMany({ _id, dueAt }, { $set: { dueAt: until, claimId }, $inc: { attempts: 1 } });
      return whole.find({ _id, claimId });
    },
    async postpone({ _id, attempts }: QueuedSend, dueAt: Instant): Promise<void> {
      await rows.updateOne({ _id, attempts }, { dueAt });
    },
    async remove(sends: readonly QueuedSend[]): Promise<void> {
      if (sends.length > 0) await rows.deleteMany({ _id: { $in: sends.map((send) => send._id) } });
    },
    async erase(userId: string): Promise<void> {
      await rows.deleteMany({ userId });
    },
  };
}
