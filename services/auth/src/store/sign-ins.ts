import type { AuthData } from '@tunlo/contracts/auth/views';
import { direct } from '@tunlo/service-kit/store/direct';
import { ACCESS_TOKEN_MS } from '@tunlo/service-kit/tokens';
import { addMs, DAY_MS, type Instant } from '@tunlo/units/time';
import { type Connection, Schema } from 'mongoose';

const SIGN_IN_LIFE_MS = 30 * DAY_MS;
/** A sign-in can be ended for as long as the last access token made from it lives. */
const KEPT_MS = SIGN_IN_LIFE_MS + 2 * ACCESS_TOKEN_MS;
const MOST_SHOWN = 200;

export type SignIn = { id: string; userId: string };

type Row = {
  _id: string;
  userId?: string;
  tokenHash: string;
  startedAt: Instant;
  endedAt?: Instant;
  removeAt: Date;
};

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

const schema = new Schema<Row>(
  { _id: String, userId: String, tokenHash: String, startedAt: String, endedAt: String, removeAt: Date },
  { versionKey: false },
)
  .index({ tokenHash: 1 }, { unique: true })
  .index({ userId: 1, _id: -1 })
  .index({ endedAt: 1 }, { sparse: true })
  .index({ removeAt: 1 }, { expireAfterSeconds: 0 });

const notEnded = { endedAt: { $exists: false } };

export function openSignIns(db: Connection): SignIns {
  const signIns = db.model('signIns', schema);
  const polled = direct(signIns);

  return {
    async start({ id, userId }: SignIn, tokenHash: string, now: Instant): Promise<void> {
      const removeAt = new Date(addMs(now, KEPT_MS));
      await signIns.create({ _id: id, userId, tokenHash, startedAt: now, removeAt });
    },
    async live(tokenHash: string, now: Instant): Promise<SignIn | null> {
      const startedAt = { $gt: addMs(now, -SIGN_IN_LIFE_MS) };
      const row = await signIns.findOne({ tokenHash, startedAt, ...notEnded }).lean();
      return row?.userId ? { id: row._id, userId: row.userId } : null;
    },
    async hasEnded(id: string): Promise<boolean> {
      return (await signIns.findById(id).lean())?.endedAt !== undefined;
    },
    async end(tokenHash: string, now: Instant): Promise<void> {
      await signIns.updateOne({ tokenHash, ...notEnded }, { endedAt: now });
    },
    async endAll(userId: string, now: Instant): Promise<void> {
      await signIns.updateMany({ userId, ...notEnded }, { endedAt: now });
    },
    async disown(userId: string): Promise<void> {
      await signIns.updateMany({ userId }, { $unset: { userId: 1 } });
    },
    async endedSince(since: Instant): Promise<string[]> {
      const rows = await polled.find({ endedAt: { $gte: since } }, { projection: { _id: 1 } });
      return rows.map(({ _id }: { _id: string }): string => _id);
    },
    async latestOf(userId: string): Promise<AuthData['signIns']> {
      const rows = await signIns.find({ userId }).sort({ _id: -1 }).limit(MOST_SHOWN).lean();
      return rows.map(({ startedAt, endedAt }: Row) => ({ startedAt, endedAt: endedAt ?? null }));
    },
  };
}
