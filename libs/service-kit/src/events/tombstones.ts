import { type Page, type PageRequest, pageOf } from '@tunlo/contracts/page';
import { type Connection, Schema } from 'mongoose';
import type { Transact } from '../transaction.ts';

/** Who has been erased. It outranks any replay of an event about them. */
export type Tombstones = {
  /** Call it inside the transaction that would store something personal. */
  isErased(personId: string): Promise<boolean>;
  /** Stores an event, in a transaction of its own, unless it is about someone who has been erased. */
  unlessErased(personId: string | undefined, store: () => Promise<unknown>): Promise<void>;
  add(personId: string): Promise<void>;
  page(request: PageRequest): Promise<Page<string>>;
  /** Those whose events may still be in this service's stream. */
  unpurged(): Promise<string[]>;
  markPurged(personId: string): Promise<void>;
};

type Row = { _id: string; reads?: number; erased?: true; unpurged?: true };

const schema = new Schema<Row>(
  { _id: String, reads: Number, erased: Boolean, unpurged: Boolean },
  { versionKey: false },
);
schema.index({ unpurged: 1 }, { sparse: true });

export function openTombstones(db: Connection, transact: Transact): Tombstones {
  const tombstones = db.model('tombstones', schema);

  async function ids(filter: object, limit: number): Promise<string[]> {
    return (await tombstones.find(filter).sort({ _id: 1 }).limit(limit).lean()).map(({ _id }) => _id);
  }

  async function isErased(personId: string): Promise<boolean> {
    // A write, because reads take no lock: this makes the transaction conflict with an erasure under way.
    const row = await tombstones.findByIdAndUpdate(personId, { $inc: { reads: 1 } }, { upsert: true }).lean();
    return row?.erased ?? false;
  }

  return {
    isErased,
    unlessErased: (personId, store) =>
      transact(async (): Promise<void> => {
        if (!personId || !(await isErased(personId))) await store();
      }),
    async add(personId) {
      await tombstones.updateOne({ _id: personId }, { erased: true, unpurged: true }, { upsert: true });
    },
    page: async ({ cursor, limit }) =>
      pageOf(await ids({ _id: { $gt: cursor ?? '' }, erased: true }, limit + 1), limit, String),
    unpurged: () => ids({ unpurged: true }, 100),
    async markPurged(personId) {
      await tombstones.updateOne({ _id: personId }, { $unset: { unpurged: 1 } });
    },
  };
}
