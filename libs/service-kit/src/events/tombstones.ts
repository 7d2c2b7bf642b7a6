import { type Connection, Schema } from 'mongoose';
import { direct } from '../store/direct.ts';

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
  const rows = direct(tombstones);

  async function erasedAmong(personIds: readonly string[]): Promise<Set<string>> {
    const ids = [...new Set(personIds)];
    // A write, because reads take no lock: this makes the transaction conflict with an erasure under way.
    const update = { $inc: { reads: 1 } };
    if ((await rows.updateMany({ _id: { $in: ids }, erased: { $ne: true } }, update)) === ids.length)
      return new Set();
    await rows.upsertEach(ids.map((_id: string) => ({ filter: { _id }, update })));
    const erased = await rows.find({ _id: { $in: ids }, erased: true });
    return new Set(erased.map(({ _id }): string => _id));
  }

  return {
    erasedAmong,
    isErased: async (personId: string): Promise<boolean> => (await erasedAmong([personId])).size > 0,
    async add(personId: string): Promise<void> {
      await tombstones.updateOne({ _id: personId }, { erased: true, unpurged: true }, { upsert: true });
    },
    async unpurged(): Promise<string[]> {
      const found = await rows.find({ unpurged: true }, { limit: 100 });
      return found.map(({ _id }): string => _id);
    },
    async markPurged(personId: string): Promise<void> {
      await tombstones.updateOne({ _id: personId }, { $unset: { unpurged: 1 } });
    },
  };
}
