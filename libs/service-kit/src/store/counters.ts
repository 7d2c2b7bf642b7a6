import type { Instant } from '@tunlo/units/time';
import { type Connection, Schema } from 'mongoose';

type Row = { _id: string; count: number; resetsAt: Date };

export type Counters = {
  /** Counts one more. If the key has no open window, it opens one that lasts `until`. */
  add(key: string, now: Instant, until: Instant): Promise<{ count: number; resetsAt: Instant }>;
  giveBack(key: string): Promise<void>;
  clear(key: string): Promise<void>;
};

const schema = new Schema<Row>({ _id: String, count: Number, resetsAt: Date }, { versionKey: false }).index(
  { resetsAt: 1 },
  { expireAfterSeconds: 0 },
);

export function openCounters(db: Connection): Counters {
  const counters = db.model('counters', schema);

  return {
    async add(key: string, now: Instant, until: Instant): Promise<{ count: number; resetsAt: Instant }> {
      const isOpen = { $gt: ['$resetsAt', new Date(now)] };
      const next = {
        count: { $cond: [isOpen, { $add: ['$count', 1] }, 1] },
        resetsAt: { $cond: [isOpen, '$resetsAt', new Date(until)] },
      };
      const { count, resetsAt } = await counters
        .findOneAndUpdate({ _id: key }, [{ $set: next }], { upsert: true, returnDocument: 'after' })
        .orFail()
        .lean();
      return { count, resetsAt: resetsAt.toISOString() };
    },
    async giveBack(key: string): Promise<void> {
      await counters.updateOne({ _id: key, count: { $gt: 0 } }, { $inc: { count: -1 } });
    },
    async clear(key: string): Promise<void> {
      await counters.deleteOne({ _id: key });
    },
  };
}
