import { instant } from '@tunlo/contracts/event-fields';
import { reconciliation } from '@tunlo/contracts/settlement/records';
import { type Collection, openCollection } from '@tunlo/service-kit/store/collection';
import { NEWEST_FIRST } from '@tunlo/service-kit/store/order';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import { IS_SET } from './indexes.ts';

const schema = reconciliation.extend({
  cutoff: instant,
  /** What it goes through next, once it has been fed the cart's sales. */
  step: z.enum(['sales', 'transfers', 'payouts']),
  cursor: z.string().nullable(),
});
export type Run = z.infer<typeof schema>;

export type Reconciliations = Pick<Collection<Run>, 'get' | 'save'> & {
  latest(): Promise<Run | null>;
  latestFinished(): Promise<Run | null>;
  /** Notes the sales or transfers that the other side has, so that a run can name those that it lacks. */
  markSeen(runId: string, ids: readonly string[]): Promise<void>;
  unseen<T extends { id: string }>(runId: string, records: readonly T[]): Promise<T[]>;
};

export function openReconciliations(db: Connection): Reconciliations {
  const runs = openCollection(db, {
    name: 'reconciliations',
    schema,
    indexes: [[{ finishedAt: -1, _id: -1 }]],
  });
  const marks = openCollection(db, {
    name: 'reconciliation_marks',
    schema: z.object({ id: z.string(), runId: z.string() }),
  });
  return {
    get: runs.get,
    save: runs.save,
    latest: () => runs.findOne({}, NEWEST_FIRST),
    latestFinished: () => runs.findOne({ finishedAt: IS_SET }, { by: 'finishedAt', direction: -1 }),
    async markSeen(runId, ids) {
      const writes = ids.map((_id) => ({ updateOne: { filter: { _id }, update: { runId }, upsert: true } }));
      if (writes.length > 0) await marks.model.bulkWrite(writes);
    },
    async unseen(runId, records) {
      const found = await marks.byIds(records.map(({ id }) => id));
      const seen = new Set(found.filter((mark) => mark.runId === runId).map(({ id }) => id));
      return records.filter(({ id }) => !seen.has(id));
    },
  };
}
