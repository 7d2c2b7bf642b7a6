import type { WeighedLoad } from '@tunlo/contracts/agent/views';
import { type Load, revisionOf } from '@tunlo/contracts/cart/sale';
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
import { COMPARED_LOADS, weighedLoadOf } from '../domain/weight-check.ts';

export type Tallies = {
  /** Reads them all at once. An agent with no sales has an empty one. */
  of(agentIds: readonly string[]): Promise<(agentId: string) => Tally>;
  change(changes: readonly TallyChange[]): Promise<void>;
  /** Every bin of a load tells of it, and each revision counts once: then it answers with the latest loads. */
  countLoad(load: Load): Promise<WeighedLoad[] | null>;
  /** An agent from whom a load has been received, if one ever was. */
  anyDeliverer(): Promise<string | null>;
  remove(agentId: string): Promise<void>;
};

/** One with no revision was counted without its value, which republishing then supplies. */
const countedLoadSchema = new Schema(
  { _id: String, agentId: String, revision: Number },
  { versionKey: false },
);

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
    case 'missedVisit':
      return { $inc: { missedVisits: 1 } };
    case 'upheld':
      return { $addToSet: { upheldDisputeIds: change.disputeId } };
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

  async function countLoad(load: Load): Promise<WeighedLoad[] | null> {
    const { id, agentId, corrections } = load;
    const revision = revisionOf(load);
    const counted = await countedLoads.findById(id).lean();
    if ((counted?.revision ?? -1) >= revision) return null;
    await countedLoads.updateOne({ _id: id }, { agentId, revision }, { upsert: true });
    const weighed = weighedLoadOf(load);
    const { boughtGrams, receivedGrams } = weighed;
    const countedGrams = corrections?.[counted?.revision ?? 0]?.wasGrams ?? receivedGrams;
    if (counted) await update(agentId, { $pull: { recentLoads: { id } } });
    await update(agentId, {
      $inc: counted ? { receivedGrams: receivedGrams - countedGrams } : { boughtGrams, receivedGrams },
      $push: { recentLoads: keepLatest(weighed, 'receivedAt', COMPARED_LOADS) },
    });
    return (await of([agentId]))(agentId).recentLoads;
  }

  return {
    of,
    countLoad,
    async anyDeliverer() {
      const first = await countedLoads.findOne().sort({ _id: 1 }).lean();
      return first && (first.agentId ?? '');
    },
    async change(changes: readonly TallyChange[]): Promise<void> {
      for (const change of changes) await update(change.agentId, updateOf(change));
    },
    remove: (agentId) => rows.remove({ _id: agentId }),
  };
}
