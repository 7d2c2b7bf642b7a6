import { instant, sealed } from '@tunlo/contracts/event-fields';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import { bankAccountSnapshot } from '@tunlo/contracts/settlement/events';
import { openCollection } from '@tunlo/service-kit/store/collection';
import { BY_ID } from '@tunlo/service-kit/store/order';
import type { Connection } from 'mongoose';
import * as z from 'zod';

/** A deleted account is kept, since a sale that chose it is still paid into it. */
const schema = bankAccountSnapshot.extend({
  bankCode: z.string(),
  accountName: z.string(),
  sealedNumber: sealed,
  /** Of the bank and the number, to find an account without opening any. */
  fingerprint: z.string(),
  createdAt: instant,
});
export type Account = z.infer<typeof schema>;

export const MAX_ACCOUNTS = 10;

export type Accounts = {
  get(id: string): Promise<Account | null>;
  byIds(ids: readonly string[]): Promise<Account[]>;
  /** Those not deleted, newest first. */
  of(userId: string): Promise<Account[]>;
  withFingerprint(userId: string, fingerprint: string): Promise<Account | null>;
  /** The users' preferred accounts, and those of `ids` that are theirs. */
  payableTo(userIds: readonly string[], ids: readonly string[]): Promise<Account[]>;
  save(accounts: readonly Account[]): Promise<void>;
  erase(userId: string): Promise<void>;
  page(request: PageRequest): Promise<Page<Account>>;
};

export function openAccounts(db: Connection): Accounts {
  const accounts = openCollection(db, {
    name: 'accounts',
    schema,
    indexes: [
      [{ userId: 1, fingerprint: 1 }, { unique: true }],
      [{ userId: 1, deleted: 1, createdAt: -1 }],
      [{ userId: 1 }, { unique: true, partialFilterExpression: { preferred: true } }],
    ],
  });
  return {
    get: accounts.get,
    byIds: accounts.byIds,
    async save(changed) {
      // The one that stops being preferred goes first, or the unique index would refuse the other.
      for (const account of changed.toSorted((a, b) => Number(a.preferred) - Number(b.preferred)))
        await accounts.save(account);
    },
    of: (userId) =>
      accounts.find({ userId, deleted: false }, { limit: MAX_ACCOUNTS, sort: { createdAt: -1 } }),
    withFingerprint: (userId, fingerprint) => accounts.findOne({ userId, fingerprint }),
    async payableTo(userIds, ids) {
      if (userIds.length === 0) return [];
      const wanted = [{ preferred: true }, { _id: { $in: [...new Set(ids)] } }];
      return accounts.find({ userId: { $in: userIds }, $or: wanted }, { limit: ids.length + userIds.length });
    },
    erase: (userId) => accounts.remove({ userId }),
    page: (request) => accounts.page({}, BY_ID, request),
  };
}
