import { type Load, load } from '@tunlo/contracts/cart/sale';
import { type Collection, openCollection } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import * as z from 'zod';

export type Loads = Pick<Collection<Load>, 'get' | 'byIds' | 'insert' | 'save'>;

export function openLoads(db: Connection): Loads {
  const schema = z.object({ load }).transform((row): Load => row.load);
  return openCollection(db, { name: 'loads', schema, toRow: (load) => ({ _id: load.id, load }) });
}
