import { type Connection, Schema } from 'mongoose';
import type { Challenge, Purpose } from '../domain/challenge.ts';

type Row = Challenge & { _id: string; removeAt: Date };

export type Challenges = {
  /** Takes the place of the one before. */
  issue(userId: string, purpose: Purpose, challenge: Omit<Challenge, 'wrongTries'>): Promise<void>;
  get(userId: string, purpose: Purpose): Promise<Challenge | null>;
  /** Gives the challenge as it stood and, in the same write, counts the try if it is wrong. */
  attempt(userId: string, purpose: Purpose, fingerprint: string): Promise<Challenge | null>;
  cancel(userId: string, purposes: readonly Purpose[]): Promise<void>;
};

const schema = new Schema<Row>(
  { _id: String, sentTo: String, fingerprint: String, expiresAt: String, wrongTries: Number, removeAt: Date },
  { versionKey: false },
).index({ removeAt: 1 }, { expireAfterSeconds: 0 });

const idOf = (userId: string, purpose: Purpose): string => `${userId}:${purpose}`;

export function openChallenges(db: Connection): Challenges {
  const challenges = db.model('challenges', schema);

  return {
    async issue(userId: string, purpose: Purpose, challenge: Omit<Challenge, 'wrongTries'>): Promise<void> {
      const fields = { ...challenge, wrongTries: 0, removeAt: new Date(challenge.expiresAt) };
      await challenges.updateOne({ _id: idOf(userId, purpose) }, fields, { upsert: true });
    },
    get: (userId: string, purpose: Purpose): Promise<Challenge | null> =>
      challenges.findById(idOf(userId, purpose)).lean().exec(),
    attempt(userId: string, purpose: Purpose, fingerprint: string): Promise<Challenge | null> {
      const cost = { $cond: [{ $eq: ['$fingerprint', { $literal: fingerprint }] }, 0, 1] };
      const count = [{ $set: { wrongTries: { $add: ['$wrongTries', cost] } } }];
      return challenges.findByIdAndUpdate(idOf(userId, purpose), count).lean().exec();
    },
    async cancel(userId: string, purposes: readonly Purpose[]): Promise<void> {
      const ids = purposes.map((purpose: Purpose): string => idOf(userId, purpose));
      await challenges.deleteMany({ _id: { $in: ids } });
    },
  };
}
