import type { Refusal } from '@tunlo/contracts/refusal';
import { addMs, type Instant, MINUTE_MS, msBetween } from '@tunlo/units/time';
import { Schema } from 'mongoose';
import type { Kit } from './kit.ts';

/** At most `most` uses in a window, which opens with the first. */
export type Rate = { name: string; most: number; windowMs: number };

/** A rate, and what to tell someone who passes it and must wait so many minutes. */
export type Limit = Rate & { refuse(minutes: number): Refusal };

/** The counts are in MongoDB, so they hold across replicas. Inside a transaction, they commit with it. */
export type Throttle = {
  /** Counts one use, and says whether it is within the rate. After a window past the rate, none in the next is. */
  allows(rate: Rate, subject: string, at: Instant): Promise<boolean>;
  /** Counts one use, and refuses past the limit. */
  spend(limit: Limit, subject: string): Promise<void>;
  /** Counts wrong guesses only. One is wrong until known not to be, so many at once cannot outrun the count. */
  guess(limit: Limit, subject: string, isRight: () => Promise<boolean>): Promise<boolean>;
  reset(rate: Rate, subject: string): Promise<void>;
};

type Counter = { _id: string; count: number; resetsAt: Date; flooded: boolean };

const schema = new Schema<Counter>(
  { _id: String, count: Number, resetsAt: Date, flooded: Boolean },
  { versionKey: false },
);
schema.index({ resetsAt: 1 }, { expireAfterSeconds: 0 });

export function openThrottle({ db, clock, sealer }: Pick<Kit, 'db' | 'clock' | 'sealer'>): Throttle {
  const counters = db.model('counters', schema);

  /** A fingerprint, since a subject may be a phone number, or a password typed where a name belongs. */
  const keyOf = ({ name }: Rate, subject: string): string => `${name}:${sealer.fingerprint(subject)}`;

  function add(rate: Rate, subject: string, at: Instant): Promise<Counter> {
    const isOpen = { $gt: ['$resetsAt', new Date(at)] };
    const wasFlooded = {
      $and: [{ $gt: ['$count', rate.most] }, { $gt: ['$resetsAt', new Date(addMs(at, -rate.windowMs))] }],
    };
    const $set = {
      flooded: { $cond: [isOpen, '$flooded', wasFlooded] },
      count: { $cond: [isOpen, { $add: ['$count', 1] }, 1] },
      resetsAt: { $cond: [isOpen, '$resetsAt', new Date(addMs(at, rate.windowMs))] },
    };
    return counters
      .findByIdAndUpdate(keyOf(rate, subject), [{ $set }], { upsert: true, returnDocument: 'after' })
      .orFail()
      .lean();
  }

  async function spend(limit: Limit, subject: string): Promise<void> {
    const now = clock.now();
    const { count, resetsAt } = await add(limit, subject, now);
    if (count > limit.most) throw limit.refuse(Math.ceil(msBetween(now, resetsAt.toISOString()) / MINUTE_MS));
  }

  return {
    spend,
    async allows(rate, subject, at) {
      const { count, flooded } = await add(rate, subject, at);
      return count <= rate.most && !flooded;
    },
    async guess(limit, subject, isRight) {
      await spend(limit, subject);
      let wrong = false;
      try {
        wrong = !(await isRight());
        return !wrong;
      } finally {
        if (!wrong)
          await counters.updateOne(
            { _id: keyOf(limit, subject), count: { $gt: 0 } },
            { $inc: { count: -1 } },
          );
      }
    },
    async reset(rate, subject) {
      await counters.deleteOne({ _id: keyOf(rate, subject) });
    },
  };
}
