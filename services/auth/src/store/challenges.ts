import { openCollection } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import { type Challenge, challengeSchema, type Purpose } from '../domain/challenge.ts';

export type Challenges = {
  /** Takes the place of the one before. */
  issue(userId: string, purpose: Purpose, challenge: Challenge): Promise<void>;
  get(userId: string, purpose: Purpose): Promise<Challenge | null>;
  /** Gives the challenge as it stood and, in the same write, counts the try if it is wrong. */
  attempt(userId: string, purpose: Purpose, fingerprint: string): Promise<Challenge | null>;
  cancel(userId: string, purposes: readonly Purpose[]): Promise<void>;
};

const idOf = (userId: string, purpose: Purpose): string => `${userId}:${purpose}`;

export function openChallenges(db: Connection): Challenges {
  const challenges = openCollection(db, {
    name: 'challenges',
    schema: challengeSchema,
    indexes: [[{ removeAt: 1 }, { expireAfterSeconds: 0 }]],
  });

  return {
    async issue(userId: string, purpose: Purpose, challenge: Challenge): Promise<void> {
      const fields = { ...challenge, removeAt: new Date(challenge.expiresAt) };
      await challenges.model.updateOne({ _id: idOf(userId, purpose) }, fields, { upsert: true });
    },
    get: (userId: string, purpose: Purpose): Promise<Challenge | null> =>
      challenges.get(idOf(userId, purpose)),
    async attempt(userId: string, purpose: Purpose, fingerprint: string): Promise<Challenge | null> {
      const sent = { $concatArrays: [['$fingerprint'], { $ifNull: ['$earlier.fingerprint', []] }] };
      const cost = { $cond: [{ $in: [{ $literal: fingerprint }, sent] }, 0, 1] };
      const count = [{ $set: { wrongTries: { $add: ['$wrongTries', cost] } } }];
      const row = await challenges.model.findByIdAndUpdate(idOf(userId, purpose), count).lean();
      return row && challenges.parse(row);
    },
    async cancel(userId: string, purposes: readonly Purpose[]): Promise<void> {
      const ids = purposes.map((purpose: Purpose): string => idOf(userId, purpose));
      await challenges.remove({ _id: { $in: ids } });
    },
  };
}
