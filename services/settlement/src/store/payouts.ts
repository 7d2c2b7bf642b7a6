import { instant, wholeNumber } from '@tunlo/contracts/event-fields';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import type { Batch } from '@tunlo/contracts/settlement/dues';
import { batch } from '@tunlo/contracts/settlement/records';
import { type Collection, openCollection } from '@tunlo/service-kit/store/collection';
import { DURABLE } from '@tunlo/service-kit/store/database';
import { IS_SET, whereSet } from '@tunlo/service-kit/store/indexes';
import { BY_ID, NEWEST_FIRST } from '@tunlo/service-kit/store/order';
import type { Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import { type Payout, payoutSchema } from '../domain/payout.ts';
import { backlogOf, type CountedBacklog } from './backlog.ts';
import { LOOSELY } from './loosely.ts';

const MAX_PAYOUTS_OF_SALE = 200;
const WAITING = { amount: 'amountKobo', since: 'createdAt' };
const MOST_FOUND = 50;
/** A bank may cut our reference short on its statement, but less than this would match strangers. */
const SHORTEST_START = 'tunlo-123456'.length;
const OLDEST_FIRST = { by: 'createdAt', direction: 1 } as const;

export type Payouts = Pick<Collection<Payout>, 'byIds' | 'saveChanges'> & {
  toCheck(now: Instant, limit: number): Promise<Payout[]>;
  /** Brings its next check forward, if it is to have one. */
  checkNow(id: string, now: Instant): Promise<unknown>;
  countStuck(): Promise<number>;
  stuck(): Promise<CountedBacklog>;
  /** Those that the provider has taken, and not yet settled. */
  underWay(): Promise<CountedBacklog>;
  unrecordedIn(batchIds: readonly string[]): Promise<CountedBacklog>;
  ofDues(dueIds: readonly string[]): Promise<Payout[]>;
  withReference(search: string): Promise<Payout[]>;
  pageOfBatch(batchId: string, request: PageRequest): Promise<Page<Payout>>;
  pageUpTo(at: Instant, request: PageRequest): Promise<Page<Payout>>;
  /** When these books last started a payout, or else when they were opened. */
  latestActivity(now: Instant): Promise<Instant>;
};

/** `mismatched` is stored under the name `disputed`. */
const storedPayout = payoutSchema
  .omit({ mismatched: true })
  .extend({ disputed: z.boolean() })
  .transform(({ disputed, ...payout }): Payout => ({ ...payout, mismatched: disputed }));

export function openPayouts(db: Connection): Payouts {
  const payouts = openCollection(db, {
    name: 'payouts',
    schema: storedPayout,
    toRow: ({ id, mismatched, ...fields }) => ({ _id: id, ...fields, disputed: mismatched }),
    indexes: [
      [{ checkAt: 1 }, whereSet('checkAt')],
      [{ createdAt: 1, _id: 1 }],
      [{ dueIds: 1 }],
      [{ bankReference: 1 }, { collation: LOOSELY }],
      [{ stuck: 1 }, { partialFilterExpression: { stuck: true } }],
      [{ batchId: 1, createdAt: 1, _id: 1 }, whereSet('batchId')],
    ],
  });
  const milestones = openCollection(db, { name: 'milestones', schema: z.object({ at: instant }) });
  return {
    byIds: payouts.byIds,
    saveChanges: payouts.saveChanges,
    toCheck: (now, limit) =>
      payouts.find(
        { checkAt: { ...IS_SET, $lte: now } },
        { limit, sort: { checkAt: 1 }, readConcern: { level: DURABLE } },
      ),
    checkNow: (id, now) => payouts.model.updateOne({ _id: id, checkAt: IS_SET }, { checkAt: now }).exec(),
    countStuck: () => payouts.model.countDocuments({ stuck: true }, { limit: 1000 }).exec(),
    stuck: () => backlogOf(payouts, { stuck: true }, WAITING),
    underWay: () => backlogOf(payouts, { checkAt: IS_SET, status: 'pending' }, WAITING),
    unrecordedIn: (batchIds) =>
      backlogOf(
        payouts,
        { batchId: { ...IS_SET, $in: batchIds }, status: { $in: ['sending', 'pending'] } },
        WAITING,
      ),
    ofDues: (dueIds) => payouts.find({ dueIds: { $in: dueIds } }, { limit: MAX_PAYOUTS_OF_SALE }),
    async withReference(search) {
      const start = search.toLowerCase();
      const ours = { _id: { $gte: start, $lt: `${start}\uffff` } };
      const found = [
        ...(await payouts.find({ bankReference: search }, { limit: MOST_FOUND, collation: LOOSELY })),
        ...(start.length < SHORTEST_START ? [] : await payouts.find(ours, { limit: MOST_FOUND })),
      ];
      return [...new Map(found.map((payout) => [payout.id, payout])).values()].slice(0, MOST_FOUND);
    },
    pageOfBatch: (batchId, request) => payouts.page({ batchId }, OLDEST_FIRST, request),
    pageUpTo: (at, request) => payouts.page({ createdAt: { $lte: at } }, OLDEST_FIRST, request),
    async latestActivity(now) {
      const latest = await payouts.findOne({}, { ...OLDEST_FIRST, direction: -1 });
      if (latest) return latest.createdAt;
      await milestones.model.updateOne({ _id: 'opened' }, { $setOnInsert: { at: now } }, { upsert: true });
      return (await milestones.get('opened'))?.at ?? now;
    },
  };
}

export type Batches = Pick<Collection<Batch>, 'get' | 'insert'> & {
  page(request: PageRequest): Promise<Page<Batch>>;
  /** Those with a payout whose outcome has yet to be recorded. */
  open(): Promise<Batch[]>;
  countOutcome(batchId: string): Promise<unknown>;
  /** Says whether this is the first time that they read it. */
  noteReader(batchId: string, staffId: string): Promise<boolean>;
};

export function openBatches(db: Connection): Batches {
  const batches = openCollection(db, { name: 'batches', schema: batch, indexes: [[{ openCount: 1 }]] });
  return {
    get: batches.get,
    insert: batches.insert,
    page: (request) => batches.page({}, NEWEST_FIRST, request),
    open: () => batches.find({ openCount: { $gt: 0 } }, { limit: 1000 }),
    countOutcome: (batchId) => batches.model.updateOne({ _id: batchId }, { $inc: { openCount: -1 } }).exec(),
    noteReader: async (batchId, staffId) =>
      (await batches.model.updateOne({ _id: batchId }, { $addToSet: { readerIds: staffId } })).modifiedCount >
      0,
  };
}

/** Its id is its reference. One that was dealt with is kept, so that it is not found again. */
const straySchema = z.object({
  id: z.string(),
  amountKobo: wholeNumber,
  foundAt: instant,
  open: z.boolean(),
});
export type Stray = z.infer<typeof straySchema>;

export type Strays = Pick<Collection<Stray>, 'get' | 'save'> & {
  note(stray: Omit<Stray, 'open'>): Promise<void>;
  pageOfOpen(request: PageRequest): Promise<Page<Stray>>;
  open(): Promise<CountedBacklog>;
};

export function openStrays(db: Connection): Strays {
  const strays = openCollection(db, {
    name: 'strays',
    schema: straySchema,
    indexes: [[{ open: 1, _id: 1 }]],
  });
  return {
    get: strays.get,
    save: strays.save,
    async note({ id, ...stray }) {
      await strays.model.updateOne({ _id: id }, { $setOnInsert: { ...stray, open: true } }, { upsert: true });
    },
    open: () => backlogOf(strays, { open: true }, { amount: 'amountKobo', since: 'foundAt' }),
    pageOfOpen: (request) => strays.page({ open: true }, BY_ID, request),
  };
}
