import { instant, sealed, wholeNumber } from '@tunlo/contracts/event-fields';
import { allItems, type Page, type PageRequest } from '@tunlo/contracts/page';
import { isWalkInPayee } from '@tunlo/contracts/settlement/due-facts';
import { bankAccountSnapshot } from '@tunlo/contracts/settlement/events';
import type { Sealer } from '@tunlo/service-kit/sealer';
import { openCollection } from '@tunlo/service-kit/store/collection';
import { IS_SET, whereSet } from '@tunlo/service-kit/store/indexes';
import { BY_ID } from '@tunlo/service-kit/store/order';
import type { Instant } from '@tunlo/units/time';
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
  /** The `byCodeAt` of whoever made it the preferred one. */
  preferredByCodeAt: instant.nullish(),
  /** Set for a walk-in, and once a user is erased: all that is kept of their name, and when to try deleting it. */
  sealedName: sealed.optional(),
  scrubAt: instant.optional(),
  /** A walk-in's: the fingerprint of their phone, until they are erased, and whether a sale has been made to it. */
  phoneFingerprint: z.string().optional(),
  used: z.boolean().optional(),
  /** The sale with which this phone became one too many for the account, until an operator has looked into it. */
  sharedIn: z
    .object({ binId: z.string(), saleNumber: z.string(), phones: wholeNumber, since: instant })
    .optional(),
});
export type Account = z.infer<typeof schema>;

export const MAX_ACCOUNTS = 10;

/** What a bank needs to pay it. */
export function holderOf(sealer: Sealer, account: Account): { accountName: string; accountNumber: string } {
  const { accountName, sealedName, sealedNumber } = account;
  return {
    accountName: sealedName ? sealer.open(sealedName) : accountName,
    accountNumber: sealer.open(sealedNumber),
  };
}

export function sealedAway(sealer: Sealer, account: Account, scrubAt: Instant): Account {
  return { ...account, accountName: '', sealedName: sealer.seal(account.accountName), scrubAt };
}

export type Accounts = {
  get(id: string): Promise<Account | null>;
  byIds(ids: readonly string[]): Promise<Account[]>;
  /** Those not deleted, newest first. */
  of(userId: string): Promise<Account[]>;
  /** Deleted ones too. Like `of`, it has none of an erased user's. */
  everOf(userId: string): Promise<Account[]>;
  withFingerprint(userId: string, fingerprint: string): Promise<Account | null>;
  /** Everyone's, users' and walk-ins' alike. */
  sameAs(account: Pick<Account, 'fingerprint'>): Promise<Account[]>;
  /** Those with a `sharedIn`, the oldest first. */
  shared(): Promise<Account[]>;
  /** Takes `sharedIn` off everyone's copy of the account, and says whether any had it. */
  clearShared(account: Pick<Account, 'fingerprint'>): Promise<boolean>;
  anyOfPhone(phoneFingerprint: string): Promise<Account | null>;
  /** Of those that a walk-in has sold into, the one that is kept longest, since each sale puts that off. */
  lastUsedBy(phoneFingerprint: string): Promise<Account | null>;
  /** Parts these walk-ins' accounts from their phones, and has each deleted once no due needs it. */
  forgetWalkIns(payeeIds: readonly string[], now: Instant): Promise<void>;
  /** The users' preferred accounts, and those of `ids` that are theirs. */
  payableTo(userIds: readonly string[], ids: readonly string[]): Promise<Account[]>;
  save(accounts: readonly Account[]): Promise<void>;
  nextToScrub(now: Instant): Promise<Account | null>;
  keepUntil(id: string, scrubAt: Instant): Promise<unknown>;
  remove(id: string): Promise<void>;
  /** Users' only: no other service is told of a walk-in's. */
  page(request: PageRequest): Promise<Page<Account>>;
};

const MOST_SHARING = 100;
/** The rest are listed as these are dealt with. */
const MOST_SHARED = 20;
const NOT_ERASED = { scrubAt: { $exists: false } };

export function openAccounts(db: Connection): Accounts {
  const accounts = openCollection(db, {
    name: 'accounts',
    schema,
    indexes: [
      [{ userId: 1, fingerprint: 1 }, { unique: true }],
      [{ userId: 1, deleted: 1, createdAt: -1 }],
      [{ userId: 1 }, { unique: true, partialFilterExpression: { preferred: true } }],
      [{ scrubAt: 1 }, whereSet('scrubAt')],
      [{ fingerprint: 1 }],
      [{ phoneFingerprint: 1 }, { sparse: true }],
      [{ 'sharedIn.since': 1 }, whereSet('sharedIn.since')],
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
      accounts.find(
        { userId, deleted: false, ...NOT_ERASED },
        { limit: MAX_ACCOUNTS, sort: { createdAt: -1 } },
      ),
    everOf: (userId) => allItems((request) => accounts.page({ userId, ...NOT_ERASED }, BY_ID, request)),
    withFingerprint: (userId, fingerprint) => accounts.findOne({ userId, fingerprint }),
    sameAs: ({ fingerprint }) => accounts.find({ fingerprint }, { limit: MOST_SHARING }),
    shared: () =>
      accounts.find({ 'sharedIn.since': IS_SET }, { limit: MOST_SHARED, sort: { 'sharedIn.since': 1 } }),
    async clearShared({ fingerprint }) {
      const flagged = { fingerprint, sharedIn: { $exists: true } };
      return (await accounts.model.updateMany(flagged, { $unset: { sharedIn: true } })).modifiedCount > 0;
    },
    anyOfPhone: (phoneFingerprint) => accounts.findOne({ phoneFingerprint }),
    lastUsedBy: async (phoneFingerprint) =>
      (await accounts.find({ phoneFingerprint, used: true }, { limit: 1, sort: { scrubAt: -1 } }))[0] ?? null,
    async forgetWalkIns(payeeIds, scrubAt) {
      const forgotten = { $set: { scrubAt }, $unset: { phoneFingerprint: true } };
      await accounts.model.updateMany({ userId: { $in: payeeIds } }, forgotten);
    },
    async payableTo(userIds, ids) {
      if (userIds.length === 0) return [];
      const wanted = [{ preferred: true }, { _id: { $in: [...new Set(ids)] } }];
      return accounts.find({ userId: { $in: userIds }, $or: wanted }, { limit: ids.length + userIds.length });
    },
    nextToScrub: (now) => accounts.findOne({ scrubAt: { ...IS_SET, $lte: now } }),
    keepUntil: (_id, scrubAt) => accounts.model.updateOne({ _id }, { scrubAt }).exec(),
    remove: (_id) => accounts.remove({ _id }),
    async page(request) {
      const { items, nextCursor } = await accounts.page({}, BY_ID, request);
      return { items: items.filter(({ userId }) => !isWalkInPayee(userId)), nextCursor };
    },
  };
}
