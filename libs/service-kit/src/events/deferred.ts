import type { Envelope, EventType } from '@tunlo/contracts/event';
import { type Connection, Schema } from 'mongoose';
import type { Delivery, Message } from '../nats/streams.ts';
import type { Tombstones } from './tombstones.ts';

type Row = Message & { _id: string; version: number };

/** What a replica can settle: the events that it reads, and the types that it may drop. */
export type Settleable = { readable: readonly EventType[]; ignorable: readonly string[] };

/** Events of a type or version that the replica which received them does not know, kept for one that does. */
export type Deferred = {
  keep(message: Message, event: Envelope): Promise<void>;
  /** The types that are waiting. */
  types(): Promise<string[]>;
  /** Delivers some again, oldest first, removes those that are settled, and counts them. */
  redeliver(wanted: Settleable, settle: (deliveries: Delivery[]) => Promise<void>): Promise<number>;
  count(): Promise<number>;
  forget(personId: string): Promise<void>;
};

const AT_ONCE = 100;

const schema = new Schema<Row>(
  { _id: String, type: String, version: Number, personId: String, payload: String },
  { versionKey: false },
);
schema.index({ type: 1, version: 1, _id: 1 }).index({ personId: 1 });

export function openDeferred(db: Connection, tombstones: Tombstones): Deferred {
  const rows = db.model('deferred_events', schema);

  return {
    keep: ({ type, personId, payload }, { id, version }) =>
      tombstones.unlessErased(personId, () =>
        rows.updateOne({ _id: id }, { type, version, personId, payload }, { upsert: true }).exec(),
      ),
    types: () => rows.distinct('type').exec(),
    async redeliver({ readable, ignorable }, settle) {
      const known = readable.map(({ type, version }) => ({ type, version: { $lte: version } }));
      const found = await rows
        .find({ $or: [...known, { type: { $in: ignorable } }] })
        .sort({ _id: 1 })
        .limit(AT_ONCE)
        .lean();
      const settled: string[] = [];
      await settle(
        found.map((row: Row): Delivery => {
          const done = (): void => void settled.push(row._id);
          // One that is to be tried again stays for the next run.
          return { ...row, done, giveUp: done, retryIn: () => undefined };
        }),
      );
      return (await rows.deleteMany({ _id: { $in: settled } })).deletedCount;
    },
    count: () => rows.estimatedDocumentCount().exec(),
    async forget(personId) {
      await rows.deleteMany({ personId });
    },
  };
}
