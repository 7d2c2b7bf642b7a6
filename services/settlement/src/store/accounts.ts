import { HOUR_MS, type Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import { openCollection } from './collection.ts';

/** A deleted account is kept, since a sale that chose it is still paid into it. */
export type Account = {
  id: string;
  version: number;
  userId: string;
  bankCode: string;
  bankName: string;
  accountName: string;
  sealedNumber: string;
  /** Of the bank and the number, to find an account without opening any. */
  fingerprint: string;
  lastDigits: string;
  preferred: boolean;
  deleted: boolean;
  createdAt: Instant;
};

export const MAX_ACCOUNTS = 10;

export type Accounts = {
  get(id: string): Promise<Account | null>;
  byIds(ids: readonly string[]): Promise<Account[]>;
  /** Those not deleted, newest first. */
  of(userId: string): Promise<Account[]>;
  withFingerprint(userId: string, fingerprint: string): Promise<Account | undefined>;
  /** The users' preferred accounts, and those of `ids` that are theirs. */
  payableTo(userIds: readonly string[], ids: readonly string[]): Promise<Account[]>;
  save(accounts: readonly Account[]): Promise<void>;
  erase(userId: string): Promise<void>;
  /** Counts one look-up at the bank, and answers how many the user has made this hour. */
  countLookup(userId: string, now: Instant): Promise<number>;
};

export function openAccounts(db: Connection): Accounts {
  const accounts = openCollection<Account>(db, 'accounts', [
    [{ userId: 1, fingerprint: 1 }, { unique: true }],
    [{ userId: 1, deleted: 1, createdAt: -1 }],
    [{ userId: 1 }, { unique: true, partialFilterExpression: { preferred: true } }],
  ]);
  const lookups = openCollection<{ id: string; count: number }>(db, 'lookups', [
    [{ expiresAt: 1 }, { expireAfterSeconds: 0 }],
  ]);
  return {
    get: accounts.get,
    byIds: accounts.byIds,
    // The one that stops being preferred goes first, or the unique index would refuse the other.
    save: (changed) => accounts.save(changed.toSorted((a, b) => Number(a.preferred) - Number(b.preferred))),
    of: (userId) => accounts.find({ userId, deleted: false }, MAX_ACCOUNTS, { createdAt: -1 }),
    withFingerprint: async (userId, fingerprint) => (await accounts.find({ userId, fingerprint }, 1))[0],
    async payableTo(userIds, ids) {
      if (userIds.length === 0) return [];
      const wanted = [{ preferred: true }, { _id: { $in: [...new Set(ids)] } }];
      return accounts.find({ userId: { $in: userIds }, $or: wanted }, ids.length + userIds.length);
    },
    erase: (userId) => accounts.remove({ userId }),
    async countLookup(userId, now) {
      const id = `${userId}:${now.slice(0, 13)}`;
      await lookups.upsert([
        { id, update: { $inc: { count: 1 }, $set: { expiresAt: new Date(Date.now() + HOUR_MS) } } },
      ]);
      return (await lookups.get(id))?.count ?? 1;
    },
  };
}
