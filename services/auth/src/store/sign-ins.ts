import type { AuthData } from '@tunlo/contracts/auth/views';
import { instant } from '@tunlo/contracts/event-fields';
import { allItems } from '@tunlo/contracts/page';
import { type Index, openCollection } from '@tunlo/service-kit/store/collection';
import { NEWEST_FIRST } from '@tunlo/service-kit/store/order';
import { ACCESS_TOKEN_MS } from '@tunlo/service-kit/tokens';
import { addMs, DAY_MS, type Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import * as z from 'zod';

const SIGN_IN_LIFE_MS = 30 * DAY_MS;
/** A sign-in can be ended for as long as the last access token made from it lives. */
const KEPT_MS = SIGN_IN_LIFE_MS + 2 * ACCESS_TOKEN_MS;

export type SignIn = { id: string; userId: string };

export type SignIns = {
  start(signIn: SignIn, tokenHash: string, now: Instant): Promise<void>;
  live(tokenHash: string, now: Instant): Promise<SignIn | null>;
  hasEnded(id: string): Promise<boolean>;
  end(tokenHash: string, now: Instant): Promise<void>;
  endAll(userId: string, now: Instant): Promise<void>;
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
  endedAt: instant.optional(),
  removeAt: z.date(),
});

const indexes: Index[] = [
  [{ tokenHash: 1 }, { unique: true }],
  [{ userId: 1, _id: -1 }],
  [{ endedAt: 1 }, { sparse: true }],
  [{ removeAt: 1 }, { expireAfterSeconds: 0 }],
];

const notEnded = { endedAt: { $exists: false } };

export function openSignIns(db: Connection): SignIns {
  const signIns = openCollection(db, { name: 'signIns', schema, indexes });

  return {
    async start({ id, userId }: SignIn, tokenHash: string, now: Instant): Promise<void> {
      const removeAt = new Date(addMs(now, KEPT_MS));
      await signIns.insert([{ id, userId, tokenHash, startedAt: now, removeAt }]);
    },
    async live(tokenHash: string, now: Instant): Promise<SignIn | null> {
      const startedAt = { $gt: addMs(now, -SIGN_IN_LIFE_MS) };
      const row = await signIns.findOne({ tokenHash, startedAt, ...notEnded });
      return row?.userId ? { id: row.id, userId: row.userId } : null;
    },
    async hasEnded(id: string): Promise<boolean> {
      return (await signIns.get(id))?.endedAt !== undefined;
    },
    async end(tokenHash: string, now: Instant): Promise<void> {
      await signIns.model.updateOne({ tokenHash, ...notEnded }, { endedAt: now });
    },
    async endAll(userId: string, now: Instant): Promise<void> {
      await signIns.model.updateMany({ userId, ...notEnded }, { endedAt: now });
    },
    async disown(userId: string): Promise<void> {
      await signIns.model.updateMany({ userId }, { $unset: { userId: 1 } });
    },
    endedSince: (since: Instant): Promise<string[]> => signIns.ids({ endedAt: { $gte: since } }),
    async latestOf(userId: string): Promise<AuthData['signIns']> {
      const rows = await allItems((request) => signIns.page({ userId }, NEWEST_FIRST, request));
      return rows.map(({ startedAt, endedAt }) => ({ startedAt, endedAt: endedAt ?? null }));
    },
  };
}
