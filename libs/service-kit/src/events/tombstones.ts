import { type Connection, Schema } from 'mongoose';

/** Who has been erased. It outranks any replay of an event about them. */
export type Tombstones = {
  /** Call it inside the transaction that would store something personal. */
  isErased(personId: string): Promise<boolean>;
  erasedAmong(personIds: readonly string[]): Promise<Set<string>>;
  add(personId: string): Promise<void>;
  /** Those whose events may still be in this service's stream. */
  unpurged(): Promise<string[]>;
  markPurged(personId: string): Promise<void>;
};

const schema = new Schema(
  { _id: String, reads: Number, erased: Boolean, unpurged: Boolean },
  { versionKey: false },
).index({ unpurged: 1 }, { sparse: true });

export function openTombstones(db: Connection): Tombstones {
  const tombstones = db.model('tombstones', schema);

  async function erasedAmong(personIds: readonly string[]): Promise<Set<string>> {
    const ids = [...new Set(personIds)];
    // A write, because reads take no lock: this makes the transaction conflict with an erasure under way.
    await tombstones.bulkWrite(
      ids.map((_id: string) => ({
        updateOne: { filter: { _id }, update: { $inc: { reads: 1 } }, upsert: true },
      })),
    );
    const rows = await tombstones.find({ _id: { $in: ids }, erased: true }).lean();
    return new Set(rows.map(({ _id }): string => String(_id)));
  }

  return {
    erasedAmong,
    isErased: async (personId: string): Promise<boolean> => (await erasedAmong([personId])).size > 0,
    async add(personId: string): Promise<void> {
      await tombstones.updateOne({ _id: personId }, { erased: true, unpurged: true }, { upsert: true });
    },
    async unpurged(): Promise<string[]> {
      const rows = await tombstones.find({ unpurged: true }).limit(100).lean();
      return rows.map(({ _id }): string => String(_id));
    },
    async markPurged(personId: string): Promise<void> {
      await tombstones.updateOne({ _id: personId }, { $unset: { unpurged: 1 } });
    },
  };
}
