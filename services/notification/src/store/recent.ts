import { openCollection } from '@tunlo/service-kit/store/collection';
import { HOUR_MS, SECOND_MS } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import type * as z from 'zod';

/** One small fact about each user, which is forgotten after an hour. */
export type Recent<T> = {
  get(userId: string): Promise<T | null>;
  set(userId: string, fact: T): Promise<void>;
};

export function openRecent<T extends object>(db: Connection, name: string, schema: z.ZodType<T>): Recent<T> {
  const rows = openCollection(db, {
    name,
    schema,
    indexes: [[{ setAt: 1 }, { expireAfterSeconds: HOUR_MS / SECOND_MS }]],
  });
  return {
    get: rows.get,
    async set(userId, fact) {
      await rows.model.updateOne({ _id: userId }, { ...fact, setAt: new Date() }, { upsert: true });
    },
  };
}
