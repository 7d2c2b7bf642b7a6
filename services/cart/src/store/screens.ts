import { isDeepStrictEqual } from 'node:util';
import { type Shown, shown } from '@tunlo/contracts/cart/ussd-api';
import { openCollection, type Row } from '@tunlo/service-kit/store/collection';
import { MINUTE_MS, SECOND_MS } from '@tunlo/units/time';
import type { Connection, UpdateQuery } from 'mongoose';
import * as z from 'zod';

/** Networks end a call within a few minutes. */
const LIFE_MS = 10 * MINUTE_MS;

/** What the screens of USSD calls under way have shown. */
export type Screens = {
  /**
   * Nobody knows which drawing of a repeated screen reached the phone, so one that differs from the first leaves no
   * offer to say yes to. A screen that has had its yes keeps its note, for a repeat of that yes.
   */
  note(id: string, shown: Shown): Promise<void>;
  get(id: string): Promise<Shown | null>;
  /** Reads the note for a yes, and fixes it. */
  answer(id: string): Promise<Shown | null>;
};

export function openScreens(db: Connection): Screens {
  const rows = openCollection(db, {
    name: 'ussd_screens',
    schema: z.object({ id: z.string(), shown, answered: z.boolean().optional(), storedAt: z.date() }),
    indexes: [[{ storedAt: 1 }, { expireAfterSeconds: LIFE_MS / SECOND_MS }]],
  });

  async function change(_id: string, update: UpdateQuery<Row>, upsert = false): Promise<Shown | null> {
    const row = await rows.model
      .findOneAndUpdate({ _id }, update, { upsert, returnDocument: 'after' })
      .lean();
    return row && rows.parse(row).shown;
  }

  return {
    get: async (id: string): Promise<Shown | null> => (await rows.get(id))?.shown ?? null,
    async note(_id: string, shown: Shown): Promise<void> {
      const first = await change(_id, { $setOnInsert: { shown, storedAt: new Date() } }, true);
      if (isDeepStrictEqual(first, shown)) return;
      await rows.model.updateOne({ _id, answered: { $ne: true } }, { $unset: { 'shown.offer': true } });
    },
    answer: (id: string): Promise<Shown | null> => change(id, { $set: { answered: true } }),
  };
}
