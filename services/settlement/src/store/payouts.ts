import type { Page, PageRequest } from '@tunlo/contracts/page';
import type { Batch, StrayTransfer } from '@tunlo/contracts/settlement/dues';
import type { Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import type { Payout } from '../domain/payout.ts';
import { type Collection, IS_SET, openCollection, whereSet } from './collection.ts';

const MAX_PAYOUTS_OF_SALE = 200;
const OLDEST_FIRST = { by: 'createdAt', direction: 1 } as const;

export type Payouts = Pick<Collection<Payout>, 'byIds' | 'insert' | 'save'> & {
  toCheck(now: Instant, limit: number): Promise<Payout[]>;
  countStuck(): Promise<number>;
  ofDues(dueIds: readonly string[]): Promise<Payout[]>;
  pageOfBatch(batchId: string, request: PageRequest): Promise<Page<Payout>>;
  pageUpTo(at: Instant, request: PageRequest): Promise<Page<Payout>>;
  /** When these books last started a payout, or else when they were opened. */
  latestActivity(now: Instant): Promise<Instant>;
};

export function openPayouts(db: Connection): Payouts {
  const payouts = openCollection<Payout>(db, 'payouts', [
    [{ checkAt: 1 }, whereSet('checkAt')],
    [{ createdAt: 1, _id: 1 }],
    [{ dueIds: 1 }],
    [{ stuck: 1 }, { partialFilterExpression: { stuck: true } }],
    [{ batchId: 1, createdAt: 1, _id: 1 }, whereSet('batchId')],
  ]);
  const milestones = openCollection<{ id: string; at: Instant }>(db, 'milestones');
  return {
    byIds: payouts.byIds,
    insert: payouts.insert,
    save: payouts.save,
    toCheck: (now, limit) =>
      payouts.findDurable({ checkAt: { ...IS_SET, $lte: now } }, limit, { checkAt: 1 }),
    countStuck: () => payouts.count({ stuck: true }, 1000),
    ofDues: (dueIds) => payouts.find({ dueIds: { $in: dueIds } }, MAX_PAYOUTS_OF_SALE),
    pageOfBatch: (batchId, request) => payouts.page({ batchId }, OLDEST_FIRST, request),
    pageUpTo: (at, request) => payouts.page({ createdAt: { $lte: at } }, OLDEST_FIRST, request),
    async latestActivity(now) {
      const [latest] = await payouts.find({}, 1, { createdAt: -1 });
      if (latest) return latest.createdAt;
      await milestones.upsert([{ id: 'opened', update: { $setOnInsert: { at: now } } }]);
      return (await milestones.get('opened'))?.at ?? now;
    },
  };
}

export type Batches = Pick<Collection<Batch>, 'insert'> & {
  page(request: PageRequest): Promise<Page<Batch>>;
  countOutcome(batchId: string): Promise<unknown>;
  /** Says whether this is the first time that they read it. */
  noteReader(batchId: string, staffId: string): Promise<boolean>;
};

export function openBatches(db: Connection): Batches {
  const batches = openCollection<Batch>(db, 'batches');
  return {
    insert: batches.insert,
    page: (request) => batches.page({}, { by: 'id', direction: -1 }, request),
    countOutcome: (batchId) => batches.update({ _id: batchId }, { $inc: { openCount: -1 } }),
    noteReader: async (batchId, staffId) =>
      (await batches.update({ _id: batchId }, { $addToSet: { readerIds: staffId } })) > 0,
  };
}

/** Its id is its reference. One that was dealt with is kept, so that it is not found again. */
export type Stray = Omit<StrayTransfer, 'reference'> & { id: string; open: boolean };

export type Strays = Pick<Collection<Stray>, 'get' | 'save'> & {
  note(strays: readonly Omit<Stray, 'open'>[]): Promise<void>;
  pageOfOpen(request: PageRequest): Promise<Page<Stray>>;
};

export function openStrays(db: Connection): Strays {
  const strays = openCollection<Stray>(db, 'strays', [[{ open: 1, _id: 1 }]]);
  return {
    get: strays.get,
    save: strays.save,
    note: (found) =>
      strays.upsert(
        found.map(({ id, ...stray }) => ({ id, update: { $setOnInsert: { ...stray, open: true } } })),
      ),
    pageOfOpen: (request) => strays.page({ open: true }, { by: 'id', direction: 1 }, request),
  };
}
