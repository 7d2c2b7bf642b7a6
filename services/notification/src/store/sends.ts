import { instant } from '@tunlo/contracts/event-fields';
import type { Channel } from '@tunlo/contracts/notification/preferences';
import { newId } from '@tunlo/service-kit/ids';
import { openCollection } from '@tunlo/service-kit/store/collection';
import type { Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import { contentKinds, type Send, sendSchema } from '../domain/send.ts';

const schema = sendSchema.extend({ id: z.string(), dueAt: instant, attempts: z.int() });
export type QueuedSend = z.infer<typeof schema>;

/** The queue of SMS and e-mail. A row lives until it is sent or given up. */
export type Sends = {
  add(sends: readonly (Send & { dueAt: Instant })[]): Promise<void>;
  anyDue(channel: Channel, now: Instant): Promise<boolean>;
  /** Takes the sends that have been due longest, and hides them until `until` in case their taker dies. */
  claim(channel: Channel, most: number, now: Instant, until: Instant): Promise<QueuedSend[]>;
  postpone(send: QueuedSend, dueAt: Instant): Promise<void>;
  remove(sends: readonly QueuedSend[]): Promise<void>;
  erase(userId: string): Promise<void>;
};

/** A kind that only a newer release can word is left for it. */
function dueBy(channel: Channel, now: Instant): Record<string, unknown> {
  return { channel, dueAt: { $lte: now }, 'content.kind': { $in: contentKinds } };
}

export function openSends(db: Connection): Sends {
  const rows = openCollection(db, {
    name: 'sends',
    schema,
    indexes: [[{ channel: 1, dueAt: 1 }], [{ userId: 1 }]],
  });
  return {
    add: (sends) => rows.insert(sends.map((send) => ({ ...send, id: newId(), attempts: 0 }))),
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
        { dueAt: until, claimId, $inc: { attempts: 1 } },
      );
      return rows.find({ _id, claimId }, { limit });
    },
    async postpone({ id, attempts }, dueAt) {
      await rows.model.updateOne({ _id: id, attempts }, { dueAt });
    },
    async remove(sends) {
      if (sends.length > 0) await rows.remove({ _id: { $in: sends.map(({ id }) => id) } });
    },
    erase: (userId) => rows.remove({ userId }),
  };
}
