import { openCollection } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import { type Trader, traderSchema } from '../domain/closing.ts';

export type Traders = {
  /**
   * Reads by writing, so that two transactions which lock one person take turns, on whatever replicas. It guards
   * rules about bins that do not exist yet, which no bin's version can.
   */
  lock(userId: string): Promise<Trader>;
  save(trader: Trader): Promise<void>;
};

export function openTraders(db: Connection): Traders {
  const { model, parse, save } = openCollection(db, { name: 'traders', schema: traderSchema });
  return {
    save,
    async lock(userId: string): Promise<Trader> {
      const options = { upsert: true, returnDocument: 'after' } as const;
      return parse(
        await model
          .findByIdAndUpdate(userId, { $inc: { locks: 1 } }, options)
          .orFail()
          .lean(),
      );
    },
  };
}
