import { DAY_MS, SECOND_MS } from '@tunlo/units/time';
import { type Connection, Schema } from 'mongoose';
import type { Subject } from '../domain/subjects.ts';

/** Longer than any message that it could outdate is worth sending. */
const KEPT_MS = 8 * DAY_MS;

/** The latest version seen of each subject. */
export type Versions = {
  raise(subjects: readonly Subject[]): Promise<void>;
  of(ids: readonly string[]): Promise<Map<string, number>>;
};

const schema = new Schema<{ _id: string; version: number; raisedAt: Date }>(
  { _id: String, version: Number, raisedAt: Date },
  { versionKey: false },
);
schema.index({ raisedAt: 1 }, { expireAfterSeconds: KEPT_MS / SECOND_MS });

export function openVersions(db: Connection): Versions {
  const rows = db.model('subject_versions', schema);
  return {
    async raise(subjects) {
      const raisedAt = new Date();
      const writes = subjects.map(({ id, version }) => ({
        updateOne: { filter: { _id: id }, update: { $max: { version }, $set: { raisedAt } }, upsert: true },
      }));
      if (writes.length > 0) await rows.bulkWrite(writes);
    },
    async of(ids) {
      const found = ids.length > 0 ? await rows.find({ _id: { $in: ids } }).lean() : [];
      return new Map(found.map(({ _id, version }) => [_id, version]));
    },
  };
}
