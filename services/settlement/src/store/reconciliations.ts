import type { Reconciliation } from '@tunlo/contracts/settlement/reports';
import type { Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import { type Collection, openCollection } from './collection.ts';

export type Run = Reconciliation & {
  cutoff: Instant;
  /** What it goes through next, once it has been fed the cart's sales. */
  step: 'sales' | 'transfers' | 'payouts';
  cursor: string | null;
};

export type Reconciliations = Pick<Collection<Run>, 'get' | 'save'> & {
  latest(): Promise<Run | undefined>;
  latestFinished(): Promise<Run | undefined>;
  /** Notes the sales or transfers that the other side has, so that a run can name those that it lacks. */
  markSeen(runId: string, ids: readonly string[]): Promise<void>;
  unseen<T extends { id: string }>(runId: string, records: readonly T[]): Promise<T[]>;
};

export function openReconciliations(db: Connection): Reconciliations {
  const runs = openCollection<Run>(db, 'reconciliations', [[{ finishedAt: -1, _id: -1 }]]);
  const marks = openCollection<{ id: string; runId: string }>(db, 'reconciliation_marks');
  return {
    get: runs.get,
    save: runs.save,
    latest: async () => (await runs.find({}, 1, { _id: -1 }))[0],
    latestFinished: async () =>
      (await runs.find({ finishedAt: { $gt: '' } }, 1, { finishedAt: -1, _id: -1 }))[0],
    markSeen: (runId, ids) => marks.save(ids.map((id) => ({ id, runId }))),
    async unseen(runId, records) {
      const found = await marks.byIds(records.map(({ id }) => id));
      const seen = new Set(found.filter((mark) => mark.runId === runId).map(({ id }) => id));
      return records.filter(({ id }) => !seen.has(id));
    },
  };
}
