import type { WeighedLoad } from '@tunlo/contracts/agent/views';
import { openCollection } from '@tunlo/service-kit/store/collection';
import { type Connection, Schema } from 'mongoose';
import * as z from 'zod';
import {
  emptyTally,
  type Tally,
  type TallyChange,
  TIMED_SALES,
  tallySchema,
} from '../domain/track-record.ts';
import { COMPARED_LOADS } from '../domain/weight-check.ts';

export type Tallies = {
  /** Reads them all at once. An agent with no sales has an empty one. */
  of(agentIds: readonly string[]): Promise<(agentId: string) => Tally>;
  change(changes: readonly TallyChange[]): Promise<void>;
  /** Every bin of a load tells of it, and only the first counts: then it answers with the latest loads. */
  addLoad(agentId: string, load: WeighedLoad): Promise<WeighedLoad[] | null>;
  remove(agentId: string): Promise<void>;
};

const countedLoadSchema = new Schema({ _id: String, agentId: String }, { versionKey: false });

/** Sorted as it is pushed, so that the latest are kept in whatever order they came. */
function keepLatest<T>(item: T, by: keyof T, count: number): object {
  return { $each: [item], $sort: { [by]: -1 }, $slice: count };
}

function updateOf(change: TallyChange): Record<string, object> {
  switch (change.kind) {
    case 'sold': {
      const { weighing } = change;
      return {
        $inc: { sales: 1 },
        ...(weighing && { $push: { weighings: keepLatest(weighing, 'soldAt', TIMED_SALES) } }),
      };
    }
    case 'voided': {
      const { binId } = change;
      return { $inc: { sales: -1 }, $pull: { weighings: { binId }, payments: { binId } } };
    }
    case 'paid':
      return { $push: { payments: keepLatest(change.payment, 'soldAt', TIMED_SALES) } };
    case 'unpaid':
      return { $pull: { payments: { binId: change.binId } } };
    case 'rated': {
      const { from, to } = change;
      return {
        $inc: { stars: (to ?? 0) - (from ?? 0), ratings: Number(to !== null) - Number(from !== null) },
      };
    }
  }
}

export function openTallies(db: Connection): Tallies {
  const rows = openCollection(db, { name: 'tallies', schema: tallySchema.extend({ id: z.string() }) });
  const countedLoads = db.model('counted_loads', countedLoadSchema);

  async function of(agentIds: readonly string[]): Promise<(agentId: string) => Tally> {
    const byId = new Map((await rows.byIds(agentIds)).map(({ id, ...tally }) => [id, tally]));
    return (agentId: string): Tally => byId.get(agentId) ?? emptyTally;
  }

  async function update(_id: string, change: object): Promise<void> {
    await rows.model.updateOne({ _id }, change, { upsert: true });
  }

  async function addLoad(agentId: string, load: WeighedLoad): Promise<WeighedLoad[] | null> {
    const { upsertedCount } = await countedLoads.updateOne({ _id: load.id }, { agentId }, { upsert: true });
    if (upsertedCount === 0) return null;
    await update(agentId, {
      $inc: { boughtGrams: load.boughtGrams, receivedGrams: load.receivedGrams },
      $push: { recentLoads: keepLatest(load, 'receivedAt', COMPARED_LOADS) },
    });
    return (await of([agentId]))(agentId).recentLoads;
  }

  return {
    of,
    addLoad,
    async change(changes: readonly TallyChange[]): Promise<void> {
      for (const change of changes) await update(change.agentId, updateOf(change));
    },
    remove: (agentId) => rows.remove({ _id: agentId }),
  };
}
