import { type Shown, shown } from '@tunlo/contracts/cart/ussd-api';
import { openCollection } from '@tunlo/service-kit/store/collection';
import { MINUTE_MS, SECOND_MS } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import * as z from 'zod';

/** Networks end a call within a few minutes. */
const LIFE_MS = 10 * MINUTE_MS;

/** What the screens of USSD calls under way have shown. */
export type Screens = {
  /** A screen that has been noted keeps its first note. */
  note(id: string, shown: Shown): Promise<void>;
  get(id: string): Promise<Shown | null>;
};

export function openScreens(db: Connection): Screens {
  const rows = openCollection(db, {
    name: 'ussd_screens',
    schema: z.object({ id: z.string(), shown, storedAt: z.date() }),
    indexes: [[{ storedAt: 1 }, { expireAfterSeconds: LIFE_MS / SECOND_MS }]],
  });
  return {
    async note(_id: string, shown: Shown): Promise<void> {
      await rows.model.updateOne(
        { _id },
        { $setOnInsert: { shown, storedAt: new Date() } },
        { upsert: true },
      );
    },
    get: async (id: string): Promise<Shown | null> => (await rows.get(id))?.shown ?? null,
  };
}
