import type { Sealer } from '@tunlo/service-kit/sealer';
import { DAY_MS, SECOND_MS } from '@tunlo/units/time';
import { type Connection, Schema } from 'mongoose';

const KEPT_MS = 2 * DAY_MS;

/** How many messages have left under each allowance. A key may hold a phone or an address, so its fingerprint is stored. */
export type Tallies = {
  of(keys: readonly string[]): Promise<Map<string, number>>;
  /** Adds one for each mention of a key. */
  add(keys: readonly string[]): Promise<void>;
};

const schema = new Schema<{ _id: string; count: number; openedAt: Date }>(
  { _id: String, count: Number, openedAt: Date },
  { versionKey: false },
);
schema.index({ openedAt: 1 }, { expireAfterSeconds: KEPT_MS / SECOND_MS });

export function openTallies(db: Connection, { fingerprint }: Sealer): Tallies {
  const rows = db.model('tallies', schema);
  return {
    async of(keys) {
      const ids = new Map(keys.map((key) => [key, fingerprint(key)]));
      const found = keys.length > 0 ? await rows.find({ _id: { $in: [...ids.values()] } }).lean() : [];
      const counts = new Map(found.map(({ _id, count }) => [_id, count]));
      return new Map([...ids].map(([key, id]) => [key, counts.get(id) ?? 0]));
    },
    async add(keys) {
      const update = { $inc: { count: 1 }, $setOnInsert: { openedAt: new Date() } };
      const writes = keys.map((key) => ({
        updateOne: { filter: { _id: fingerprint(key) }, update, upsert: true },
      }));
      if (writes.length > 0) await rows.bulkWrite(writes);
    },
  };
}
