import type { Page, PageRequest } from '@tunlo/contracts/page';
import { type Collection, openCollection } from '@tunlo/service-kit/store/collection';
import { IS_SET } from '@tunlo/service-kit/store/indexes';
import { BY_ID, NEWEST_FIRST } from '@tunlo/service-kit/store/order';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import { type Finding, needsWatching, type Run, runSchema } from '../domain/reconciliation.ts';

const watchedSchema = z.object({ id: z.string(), kind: z.enum(['sale', 'transfer']) });
export type Watched = z.infer<typeof watchedSchema>;

export type Reconciliations = Pick<Collection<Run>, 'get' | 'save'> & {
  latest(): Promise<Run | null>;
  latestFinished(): Promise<Run | null>;
  /** Marks each as seen by the run, and puts it on the watchlist or takes it off. */
  record(runId: string, findings: readonly Finding[]): Promise<void>;
  unseen<T extends { id: string }>(runId: string, records: readonly T[]): Promise<T[]>;
  /** The watchlist is what a run from a checkpoint checks besides what is new. */
  watch(records: readonly Watched[]): Promise<void>;
  pageOfWatched(kind: Watched['kind'], request: PageRequest): Promise<Page<Watched>>;
};

export function openReconciliations(db: Connection): Reconciliations {
  const runs = openCollection(db, {
    name: 'reconciliations',
    schema: runSchema,
    indexes: [[{ finishedAt: -1, _id: -1 }]],
  });
  const marks = openCollection(db, {
    name: 'reconciliation_marks',
    schema: z.object({ id: z.string(), runId: z.string() }),
  });
  const watchlist = openCollection(db, {
    name: 'reconciliation_watchlist',
    schema: watchedSchema,
    indexes: [[{ kind: 1, _id: 1 }]],
  });

  async function upsert(
    { model }: Pick<Collection<object>, 'model'>,
    records: readonly { id: string }[],
  ): Promise<void> {
    const writes = records.map(({ id: _id, ...update }) => ({
      updateOne: { filter: { _id }, update, upsert: true },
    }));
    if (writes.length > 0) await model.bulkWrite(writes);
  }

  const watch = (records: readonly Watched[]): Promise<void> =>
    upsert(
      watchlist,
      records.map(({ id, kind }) => ({ id, kind })),
    );

  return {
    get: runs.get,
    save: runs.save,
    watch,
    latest: () => runs.findOne({}, NEWEST_FIRST),
    latestFinished: () => runs.findOne({ finishedAt: IS_SET }, { by: 'finishedAt', direction: -1 }),
    pageOfWatched: (kind, request) => watchlist.page({ kind }, BY_ID, request),
    async record(runId, findings) {
      await upsert(
        marks,
        findings.map(({ id }) => ({ id, runId })),
      );
      await watchlist.remove({ _id: { $in: findings.map(({ id }) => id) } });
      await watch(findings.filter(needsWatching));
    },
    async unseen(runId, records) {
      const found = await marks.byIds(records.map(({ id }) => id));
      const seen = new Set(found.filter((mark) => mark.runId === runId).map(({ id }) => id));
      return records.filter(({ id }) => !seen.has(id));
    },
  };
}
