import type { Page, PageRequest } from '@tunlo/contracts/page';
import type { DueStatus } from '@tunlo/contracts/settlement/events';
import type { Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import { type Due, unpaidStatuses } from '../domain/due.ts';
import { type Collection, IS_SET, openCollection, whereSet } from './collection.ts';

/** Dues beyond this go in the payee's next payout. */
const MAX_DUES_AT_ONCE = 1000;
/** More than the largest load has. */
const MAX_DUES_OF_LOAD = 10_000;
const NEWEST_FIRST = { by: 'since', direction: -1 } as const;
const OLDEST_FIRST = { since: 1, _id: 1 } as const;

export type Dues = Pick<Collection<Due>, 'byIds' | 'save'> & {
  withKey(key: string): Promise<Due | undefined>;
  ofPayee(payeeId: string, statuses: readonly DueStatus[]): Promise<Due[]>;
  waitingFor(payeeIds: readonly string[]): Promise<Due[]>;
  ofLoad(loadId: string): Promise<Due[]>;
  toReview(now: Instant, limit: number): Promise<Due[]>;
  awaitingBatch(limit: number): Promise<Due[]>;
  pageOfPayee(payeeId: string, unpaidOnly: boolean, request: PageRequest): Promise<Page<Due>>;
  pageByStatus(status: DueStatus, request: PageRequest): Promise<Page<Due>>;
  /** These three put dues up for review, and answer how many. */
  reviewWaiting(payeeId: string, now: Instant): Promise<number>;
  reviewOverLimit(agentId: string, now: Instant): Promise<number>;
  reviewAwaitingBatch(now: Instant): Promise<number>;
};

export function openDues(db: Connection): Dues {
  const dues = openCollection<Due>(db, 'dues', [
    [{ payeeId: 1, since: 1, _id: 1 }],
    [{ payeeId: 1, status: 1, since: 1, _id: 1 }],
    [{ status: 1, since: 1, _id: 1 }],
    [{ key: 1 }],
    [{ reviewAt: 1, since: 1 }, whereSet('reviewAt')],
    [{ 'reason.code': 1, agentId: 1 }, whereSet('reason.code')],
    [{ loadId: 1 }, whereSet('loadId')],
  ]);
  const awaitingBatch = { 'reason.code': 'settlement.why.nextBatch' };

  function ofPayee(payeeId: string, statuses: readonly DueStatus[]): Promise<Due[]> {
    return dues.find({ payeeId, status: { $in: statuses } }, MAX_DUES_AT_ONCE, OLDEST_FIRST);
  }

  async function waitingFor(payeeIds: readonly string[]): Promise<Due[]> {
    if (payeeIds.length === 0) return [];
    const found = await dues.find(
      { payeeId: { $in: payeeIds }, status: 'waiting' },
      MAX_DUES_AT_ONCE,
      OLDEST_FIRST,
    );
    if (found.length < MAX_DUES_AT_ONCE) return found;
    // One payee's long list must not crowd out another's.
    const each: Due[] = [];
    for (const payeeId of payeeIds) each.push(...(await ofPayee(payeeId, ['waiting'])));
    return each;
  }

  return {
    byIds: dues.byIds,
    save: dues.save,
    withKey: async (key) => (await dues.find({ key }, 1))[0],
    ofPayee,
    waitingFor,
    ofLoad: (loadId) => dues.find({ loadId }, MAX_DUES_OF_LOAD),
    toReview: (now, limit) =>
      dues.find({ reviewAt: { ...IS_SET, $lte: now } }, limit, { reviewAt: 1, since: 1 }),
    awaitingBatch: (limit) => dues.find(awaitingBatch, limit),
    pageOfPayee: (payeeId, unpaidOnly, request) =>
      dues.page({ payeeId, ...(unpaidOnly && { status: { $in: unpaidStatuses } }) }, NEWEST_FIRST, request),
    pageByStatus: (status, request) => dues.page({ status }, NEWEST_FIRST, request),
    reviewWaiting: (payeeId, now) => dues.update({ payeeId, status: 'waiting' }, { $set: { reviewAt: now } }),
    reviewOverLimit: (agentId, now) =>
      dues.update({ 'reason.code': 'settlement.why.overLimit', agentId }, { $set: { reviewAt: now } }),
    reviewAwaitingBatch: (now) => dues.update(awaitingBatch, { $set: { reviewAt: now } }),
  };
}
