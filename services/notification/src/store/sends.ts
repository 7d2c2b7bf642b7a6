import { instant } from '@tunlo/contracts/event-fields';
import type { Channel } from '@tunlo/contracts/notification/preferences';
import { newId } from '@tunlo/service-kit/ids';
import { openCollection } from '@tunlo/service-kit/store/collection';
import type { Phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import { contentKinds, type Send, sendSchema } from '../domain/send.ts';

const MOST_IN_A_DIGEST = 200;

const schema = sendSchema.extend({
  id: z.string(),
  dueAt: instant,
  attempts: z.int(),
  /** How often it has been let go after a refusal of our account. */
  recoveries: z.int().default(0),
});
export type QueuedSend = z.infer<typeof schema>;

/** The queue of SMS and e-mail. A row lives until it is sent or given up. */
export type Sends = {
  add(sends: readonly (Send & { dueAt: Instant })[]): Promise<void>;
  anyDue(channel: Channel, now: Instant): Promise<boolean>;
  /** Takes the sends that have been due longest, and hides them until `until` in case their taker dies. */
  claim(channel: Channel, most: number, now: Instant, until: Instant): Promise<QueuedSend[]>;
  /** `refused` when it was our account that the provider refused. */
  postpone(send: QueuedSend, dueAt: Instant, refused: boolean): Promise<void>;
  /** Makes one refused send due now, and says whether there was one that has not expired. */
  hurryRefused(channel: Channel, now: Instant): Promise<boolean>;
  releaseRefused(channel: Channel, now: Instant): Promise<void>;
  /** Adds an alert to a waiting digest of its kind, and says whether there was one with room. */
  joinDigest(alert: Phrase): Promise<boolean>;
  removeSeenBy(userId: string): Promise<void>;
  remove(sends: readonly QueuedSend[]): Promise<void>;
  erase(userId: string): Promise<void>;
};

/** A kind that only a newer release can word is left for it. */
function dueBy(channel: Channel, now: Instant): Record<string, unknown> {
  return { channel, dueAt: { $lte: now }, 'content.kind': { $in: contentKinds } };
}

/** The driver would store an undefined field as null, which the schema does not read. */
function withoutUnset(send: object): object {
  return Object.fromEntries(Object.entries(send).filter(([, value]) => value !== undefined));
}

export function openSends(db: Connection): Sends {
  const rows = openCollection(db, {
    name: 'sends',
    schema,
    toRow: ({ id, ...send }) => ({ _id: id, ...withoutUnset(send) }),
    indexes: [[{ channel: 1, dueAt: 1 }], [{ userId: 1 }]],
  });
  return {
    add: (sends) => rows.insert(sends.map((send) => ({ ...send, id: newId(), attempts: 0, recoveries: 0 }))),
    anyDue: async (channel, now) => (await rows.model.exists(dueBy(channel, now))) !== null,
    async claim(channel, limit, now, until) {
      const due = await rows.model
        .find(dueBy(channel, now), { _id: 1 })
        .sort({ dueAt: 1 })
        .limit(limit)
        .lean();
      if (due.length === 0) return [];
      // A rival may have found the same sends. Each goes to whoever marks it first.
      const [_id, claimId] = [{ $in: due.map((send) => send._id) }, newId()];
      await rows.model.updateMany(
        { _id, dueAt: { $lte: now } },
        { dueAt: until, claimId, refused: false, $inc: { attempts: 1 } },
      );
      return rows.find({ _id, claimId }, { limit });
    },
    async postpone({ id, attempts }, dueAt, refused) {
      await rows.model.updateOne({ _id: id, attempts }, { dueAt, refused });
    },
    async hurryRefused(channel, now) {
      const waiting = { channel, refused: true, expiresAt: { $gt: now } };
      return (await rows.model.updateOne(waiting, { dueAt: now })).matchedCount > 0;
    },
    async releaseRefused(channel, now) {
      await rows.model.updateMany(
        { channel, refused: true },
        { dueAt: now, refused: false, $inc: { recoveries: 1 } },
      );
    },
    async joinDigest(alert) {
      const hasRoom = { [`content.alerts.${MOST_IN_A_DIGEST - 1}`]: { $exists: false } };
      const waiting = { userId: null, attempts: 0, 'content.alerts.code': alert.code, ...hasRoom };
      return (await rows.model.updateOne(waiting, { $push: { 'content.alerts': alert } })).matchedCount > 0;
    },
    removeSeenBy: (userId) => rows.remove({ userId, unlessSeen: true }),
    async remove(sends) {
      if (sends.length > 0) await rows.remove({ _id: { $in: sends.map(({ id }) => id) } });
    },
    erase: (userId) => rows.remove({ userId }),
  };
}
