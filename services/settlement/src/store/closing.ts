import { openCollection } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import * as z from 'zod';

const ID = 'ledger';

/** The last month that is closed, such as `2027-01`. Every month before it is closed too. */
export type Closing = {
  read(): Promise<string | null>;
  /** Reads by writing, so that this transaction and one that closes a month cannot both commit. */
  lock(): Promise<string | null>;
  closeThrough(month: string): Promise<void>;
};

export function openClosing(db: Connection): Closing {
  const closing = openCollection(db, {
    name: 'closing',
    schema: z.object({ id: z.string(), through: z.string().nullable().default(null) }),
  });
  return {
    read: async () => (await closing.get(ID))?.through ?? null,
    async lock() {
      const row = await closing.model
        .findByIdAndUpdate(ID, { $inc: { locks: 1 } }, { upsert: true, returnDocument: 'after' })
        .orFail()
        .lean();
      return closing.parse(row).through;
    },
    async closeThrough(through) {
      await closing.model.updateOne({ _id: ID }, { through }, { upsert: true });
    },
  };
}
