import type { AuthData } from '@tunlo/contracts/auth/views';
import { instant } from '@tunlo/contracts/event-fields';
import { allItems } from '@tunlo/contracts/page';
import { type Filter, type Index, openCollection } from '@tunlo/service-kit/store/collection';
import { NEWEST_FIRST } from '@tunlo/service-kit/store/order';
import { ACCESS_TOKEN_MS } from '@tunlo/service-kit/tokens';
import { addMs, DAY_MS, type Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import * as z from 'zod';

const SIGN_IN_LIFE_MS = 30 * DAY_MS;
/** A sign-in can be ended for as long as the last access token made from it lives. */
const KEPT_MS = SIGN_IN_LIFE_MS + 2 * ACCESS_TOKEN_MS;
const MOST_LISTED = 200;

export type SignIn = {
  id: string;
  userId: string;
  startedAt: Instant;
  device: string;
  /** When they last did something. It is kept for staff only. */
  activeAt?: Instant;
  /** Set if it began with an SMS code alone. */
  byCodeAt?: Instant;
};

export type SignIns = {
  start(signIn: SignIn, tokenHash: string): Promise<void>;
  live(tokenHash: string, now: Instant): Promise<SignIn | null>;
  /** Newest first. */
  liveOf(userId: string, now: Instant): Promise<SignIn[]>;
  noteActivity(id: string, at: Instant): Promise<void>;
  anyIdle(before: Instant): Promise<boolean>;
  endIdle(before: Instant, now: Instant): Promise<void>;
  hasEnded(id: string): Promise<boolean>;
  end(tokenHash: string, now: Instant): Promise<void>;
  endAll(userId: string, now: Instant): Promise<void>;
  endByCode(userId: string, now: Instant): Promise<void>;
  endOthers(kept: Pick<SignIn, 'id' | 'userId'>, now: Instant): Promise<void>;
  endOne(ended: Pick<SignIn, 'id' | 'userId'>, now: Instant): Promise<void>;
  /** Keeps a user's sign-ins, which must still be told as ended, but not whose they were. */
  disown(userId: string): Promise<void>;
  endedSince(since: Instant): Promise<string[]>;
  latestOf(userId: string): Promise<AuthData['signIns']>;
};

const schema = z.object({
  id: z.string(),
  userId: z.string().optional(),
  tokenHash: z.string(),
  startedAt: instant,
  device: z.string().default(''),
  activeAt: instant.optional(),
  byCodeAt: instant.optional(),
  endedAt: instant.optional(),
  removeAt: z.date(),
});

const indexes: Index[] = [
  [{ tokenHash: 1 }, { unique: true }],
  [{ userId: 1, _id: -1 }],
  [{ endedAt: 1 }, { sparse: true }],
  [{ activeAt: 1 }, { sparse: true }],
  [{ removeAt: 1 }, { expireAfterSeconds: 0 }],
];

const notEnded = { endedAt: { $exists: false } };
const liveAt = (now: Instant): Filter => ({ startedAt: { $gt: addMs(now, -SIGN_IN_LIFE_MS) }, ...notEnded });
const idleAt = (before: Instant): Filter => ({ activeAt: { $lte: before }, ...notEnded });

export function openSignIns(db: Connection): SignIns {
  const signIns = openCollection(db, { name: 'signIns', schema, indexes });

  async function end(filter: Filter, now: Instant): Promise<void> {
    await signIns.model.updateMany({ ...filter, ...notEnded }, { endedAt: now, $unset: { activeAt: 1 } });
  }

  return {
    async start(signIn: SignIn, tokenHash: string): Promise<void> {
      await signIns.insert([{ ...signIn, tokenHash, removeAt: new Date(addMs(signIn.startedAt, KEPT_MS)) }]);
    },
    async live(tokenHash: string, now: Instant): Promise<SignIn | null> {
      const row = await signIns.findOne({ tokenHash, ...liveAt(now) });
      return row?.userId ? { ...row, userId: row.userId } : null;
    },
    async liveOf(userId: string, now: Instant): Promise<SignIn[]> {
      const rows = await signIns.find({ userId, ...liveAt(now) }, { sort: { _id: -1 }, limit: MOST_LISTED });
      return rows.map((row): SignIn => ({ ...row, userId }));
    },
    async noteActivity(id: string, at: Instant): Promise<void> {
      await signIns.model.updateOne({ _id: id, ...notEnded }, { $max: { activeAt: at } });
    },
    anyIdle: async (before: Instant): Promise<boolean> => (await signIns.ids(idleAt(before), 1)).length > 0,
    endIdle: (before, now) => end(idleAt(before), now),
    async hasEnded(id: string): Promise<boolean> {
      return (await signIns.get(id))?.endedAt !== undefined;
    },
    end: (tokenHash, now) => end({ tokenHash }, now),
    endAll: (userId, now) => end({ userId }, now),
    endByCode: (userId, now) => end({ userId, byCodeAt: { $exists: true } }, now),
    endOthers: ({ id, userId }, now) => end({ userId, _id: { $ne: id } }, now),
    endOne: ({ id, userId }, now) => end({ userId, _id: id }, now),
    async disown(userId: string): Promise<void> {
      await signIns.model.updateMany({ userId }, { $unset: { userId: 1, device: 1 } });
    },
    endedSince: (since: Instant): Promise<string[]> => signIns.ids({ endedAt: { $gte: since } }),
    async latestOf(userId: string): Promise<AuthData['signIns']> {
      const rows = await allItems((request) => signIns.page({ userId }, NEWEST_FIRST, request));
      return rows.map(({ startedAt, endedAt, device }) => ({ startedAt, endedAt: endedAt ?? null, device }));
    },
  };
}
