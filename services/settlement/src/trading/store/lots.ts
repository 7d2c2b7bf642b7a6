import { everyItem } from '@tunlo/contracts/page';
import { openCollection } from '@tunlo/service-kit/store/collection';
import { BY_ID } from '@tunlo/service-kit/store/order';
import { sumOf } from '@tunlo/units/money';
import type { Connection } from 'mongoose';
import { startingWith } from '../../store/ranges.ts';
import { drawOn, type Lot, lotId, lotSchema, type Portion } from '../domain/lots.ts';

const LOTS_AT_ONCE = 200;

/** A lot that is used up is removed, so that drawing takes no longer as the years pass. */
export type Lots = {
  add(holdingId: string, portions: readonly Portion[]): Promise<void>;
  /** Takes the weight from the oldest lots. */
  draw(holdingId: string, weightGrams: number): Promise<Portion[]>;
  /** Takes what it can of a portion from that portion's own lot, and answers with the weight that it took. */
  takeBack(holdingId: string, portion: Portion): Promise<number>;
};

export function openLots(db: Connection): Lots {
  const lots = openCollection(db, { name: 'stock_lots', schema: lotSchema });

  async function take(from: readonly Lot[], weightGrams: number): Promise<Portion[]> {
    const drawn = drawOn(from, weightGrams);
    const writes = drawn.map(({ id: _id, weightGrams }, index) =>
      weightGrams === from[index]?.weightGrams
        ? { deleteOne: { filter: { _id } } }
        : { updateOne: { filter: { _id }, update: { $inc: { weightGrams: -weightGrams } } } },
    );
    if (writes.length > 0) await lots.model.bulkWrite(writes);
    return drawn.map(({ id: _id, ...portion }) => portion);
  }

  return {
    async add(holdingId, portions) {
      const writes = portions.map(({ weightGrams, ...source }) => ({
        updateOne: {
          filter: { _id: lotId(holdingId, source) },
          update: { $inc: { weightGrams }, $set: source },
          upsert: true,
        },
      }));
      if (writes.length > 0) await lots.model.bulkWrite(writes);
    },
    async draw(holdingId, weightGrams) {
      const oldest: Lot[] = [];
      let foundGrams = 0;
      const own = startingWith(`${holdingId}:`);
      for await (const lot of everyItem((cursor) => lots.page(own, BY_ID, { cursor, limit: LOTS_AT_ONCE }))) {
        oldest.push(lot);
        foundGrams += lot.weightGrams;
        if (foundGrams >= weightGrams) break;
      }
      return take(oldest, weightGrams);
    },
    async takeBack(holdingId, portion) {
      const taken = await take(await lots.byIds([lotId(holdingId, portion)]), portion.weightGrams);
      return sumOf(taken, ({ weightGrams }) => weightGrams);
    },
  };
}
