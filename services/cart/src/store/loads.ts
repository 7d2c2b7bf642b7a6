import type { Load } from '@tunlo/contracts/cart/sale';
import { type Connection, Schema } from 'mongoose';

export type Loads = { add(load: Load): Promise<void>; get(loadId: string): Promise<Load> };

const schema = new Schema<{ _id: string; load: Load }>({ _id: String, load: Object }, { versionKey: false });

export function openLoads(db: Connection): Loads {
  const rows = db.model('loads', schema);
  return {
    async add(load: Load): Promise<void> {
      await rows.create({ _id: load.id, load });
    },
    async get(loadId: string): Promise<Load> {
      return (await rows.findById(loadId).lean().orFail()).load;
    },
  };
}
