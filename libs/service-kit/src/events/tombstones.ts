import { type Connection, Schema } from 'mongoose';

/** Who has been erased. It outranks any replay of an event about them. */
export type Tombstones = {
  /** Call it inside the transaction that would store something personal. */
  isErased(personId: string): Promise<boolean>;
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
  return {
    async isErased(personId: string): Promise<boolean> {
      // A write, because reads take no lock: this makes the transaction conflict with an erasure under way.
      const before = await tombstones
        .findOneAndUpdate({ _id: personId }, { $inc: { reads: 1 } }, { upsert: true })
        .lean();
      return before?.erased === true;
    },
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
