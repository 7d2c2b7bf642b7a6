import { MOST_DEPOTS } from '@tunlo/contracts/agent/depots';
import { depotSnapshot } from '@tunlo/contracts/agent/events';
import { type Collection, openCollection } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import * as z from 'zod';

/** `madeBy` is the command that added it. */
const depotSchema = depotSnapshot.extend({ madeBy: z.string().optional() });
export type Depot = z.infer<typeof depotSchema>;

export type Depots = Pick<Collection<Depot>, 'get' | 'save'> & {
  /** Oldest first. */
  all(): Promise<Depot[]>;
  /** Makes transactions that name or add depots take turns. */
  lock(): Promise<void>;
};

export function openDepots(db: Connection): Depots {
  const depots = openCollection(db, { name: 'depots', schema: depotSchema });
  const turns = openCollection(db, { name: 'depot_turns', schema: z.object({ id: z.string() }) });
  return {
    get: depots.get,
    save: depots.save,
    all: () => depots.find({}, { limit: MOST_DEPOTS, sort: { _id: 1 } }),
    async lock() {
      await turns.model.updateOne({ _id: 'depots' }, { $inc: { turns: 1 } }, { upsert: true });
    },
  };
}
