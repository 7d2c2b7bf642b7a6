import { sealed } from '@tunlo/contracts/event-fields';
import { type Collection, openCollection } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import { collection } from '../domain/bin-schema.ts';

const door = collection
  .pick({ state: true, lga: true, sellerMissed: true })
  .extend({ id: z.string(), sealedSpot: sealed });

/** By seller: what outlasts their latest collection, for the next one. */
export type Doors = Collection<z.infer<typeof door>>;

export function openDoors(db: Connection): Doors {
  return openCollection(db, { name: 'doors', schema: door });
}
