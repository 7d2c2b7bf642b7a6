import type { Days } from '@tunlo/contracts/days';
import type { Page, PageRequest, QueueRequest } from '@tunlo/contracts/page';
import type { DueTotals } from '@tunlo/contracts/settlement/dues';
import type { DueStatus } from '@tunlo/contracts/settlement/events';
import { type Collection, type Filter, openCollection } from '@tunlo/service-kit/store/collection';
import { IS_SET, whereSet } from '@tunlo/service-kit/store/indexes';
import { BY_ID } from '@tunlo/service-kit/store/order';
import { withinDays } from '@tunlo/service-kit/store/within-days';
import type { Instant } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import { type Due, dueSchema, unpaidStatuses } from '../domain/due.ts';
import { backlogOf, type CountedBacklog } from './backlog.ts';

/** Dues beyond this go in the payee's next payout. */
const MAX_DUES_AT_ONCE = 1000;
/** More than the largest load has. */
const MAX_DUES_OF_LOAD = 10_000;
const NEWEST_FIRST = { by: 'since', direction: -1 } as const;
const OLDEST_FIRST = { by: 'since', direction: 1 } as const;
const SUMMED = { amount: 'amountKobo', since: 'since' };
const AT_ONCE = { limit: MAX_DUES_AT_ONCE, sort: { since: 1, _id: 1 } };

export type PayeeFilter = Days & { unpaidOnly: boolean };

export type Dues = Pick<Collection<Due>, 'byIds' | 'saveChanges'> & {
  withKey(key: string): Promise<Due | null>;
  page(request: PageRequest): Promise<Page<Due>>;
  ofPayee(payeeId: string, statuses: readonly DueStatus[]): Promise<Due[]>;
  waitingFor(payeeIds: readonly string[]): Promise<Due[]>;
  ofLoad(loadId: string): Promise<Due[]>;
  awardsOf(binId: string): Promise<Due[]>;
  /** Walk-ins' awards that wait for an account. */
  keptForPhone(phoneFingerprint: string): Promise<Due[]>;
  awaiting(approvalId: string): Promise<Due[]>;
  /** Whether this seller has a payment that the agent's limit decides. */
  restsOnLimit(sellerId: string, agentId: string): Promise<boolean>;
  /** The dues for an agent's goods that are neither sent nor held, and will be considered by themselves. */
  queuedUnder(agentId: string): Promise<Due[]>;
  /** Claimed ones too. */
  pageOfWalkIn(walkInId: string, request: PageRequest): Promise<Page<Due>>;
  walkInsClaimedBy(userId: string): Promise<string[]>;
  toReview(now: Instant, limit: number): Promise<Due[]>;
  /** Those of `toReview` that have never been given a reason to wait. */
  unconsidered(now: Instant, limit: number): Promise<Due[]>;
  awaitingBatch(limit: number): Promise<Due[]>;
  nextBatch(): Promise<CountedBacklog>;
  pageOfPayee(payeeId: string, filter: PayeeFilter, request: PageRequest): Promise<Page<Due>>;
  totalsOfPayee(payeeId: string, filter: PayeeFilter): Promise<DueTotals>;
  pageByStatus(status: DueStatus, request: QueueRequest & Days): Promise<Page<Due>>;
  totalsByStatus(status: DueStatus, days: Days): Promise<{ count: number; amountKobo: number }>;
  /** These three put dues up for review, and answer how many. */
  reviewWaiting(payeeId: string, now: Instant): Promise<number>;
  reviewOverLimit(agentId: string, now: Instant): Promise<number>;
  reviewAwaitingBatch(now: Instant): Promise<number>;
};

function matching(payeeId: string, { unpaidOnly, ...days }: PayeeFilter): Filter {
  return { payeeId, ...(unpaidOnly && { status: { $in: unpaidStatuses } }), ...withinDays('since', days) };
}

function sumWhere(statuses: readonly DueStatus[]): { $sum: object } {
  return { $sum: { $cond: [{ $in: ['$status', statuses] }, '$amountKobo', 0] } };
}

export function openDues(db: Connection): Dues {
  const dues = openCollection(db, {
    name: 'dues',
    schema: dueSchema,
    indexes: [
      [{ payeeId: 1, since: 1, _id: 1 }],
      // With the amount in it, a payee's totals are added up without reading one due.
      [{ payeeId: 1, status: 1, since: 1, _id: 1, amountKobo: 1 }],
      [{ status: 1, since: 1, _id: 1 }],
      [{ key: 1 }],
      [{ walkInId: 1, _id: 1 }, { partialFilterExpression: { walkInId: { $exists: true } } }],
      [{ reviewAt: 1, since: 1 }, whereSet('reviewAt')],
      [{ 'reason.code': 1, agentId: 1 }, whereSet('reason.code')],
      [{ loadId: 1 }, whereSet('loadId')],
      [{ binId: 1 }, whereSet('disputeId')],
      [{ phoneFingerprint: 1 }, { sparse: true }],
      [{ 'unapproved.approvalId': 1 }, whereSet('unapproved.approvalId')],
      [{ 'doubted.approvalId': 1 }, whereSet('doubted.approvalId')],
    ],
  });
  const awaitingBatch = { 'reason.code': 'settlement.why.nextBatch' };

  function ofPayee(payeeId: string, statuses: readonly DueStatus[]): Promise<Due[]> {
    return dues.find({ payeeId, status: { $in: statuses } }, AT_ONCE);
  }

  async function waitingFor(payeeIds: readonly string[]): Promise<Due[]> {
    if (payeeIds.length === 0) return [];
    const found = await dues.find({ payeeId: { $in: payeeIds }, status: 'waiting' }, AT_ONCE);
    if (found.length < MAX_DUES_AT_ONCE) return found;
    // One payee's long list must not crowd out another's.
    const each: Due[] = [];
    for (const payeeId of payeeIds) each.push(...(await ofPayee(payeeId, ['waiting'])));
    return each;
  }

  async function review(filter: object, reviewAt: Instant): Promise<number> {
    return (await dues.model.updateMany(filter, { reviewAt })).modifiedCount;
  }

  return {
    byIds: dues.byIds,
    saveChanges: dues.saveChanges,
    page: (request) => dues.page({}, BY_ID, request),
    withKey: (key) => dues.findOne({ key }),
    ofPayee,
    waitingFor,
    ofLoad: (loadId) => dues.find({ loadId }, { limit: MAX_DUES_OF_LOAD }),
    awardsOf: (binId) => dues.find({ binId, disputeId: IS_SET }, { limit: MAX_DUES_AT_ONCE }),
    keptForPhone: (phoneFingerprint) => dues.find({ phoneFingerprint }, { limit: MAX_DUES_AT_ONCE }),
    awaiting: (approvalId) =>
      dues.find(
        { $or: [{ 'unapproved.approvalId': approvalId }, { 'doubted.approvalId': approvalId }] },
        { limit: MAX_DUES_OF_LOAD },
      ),
    async restsOnLimit(payeeId, agentId) {
      const filter = { payeeId, status: { $in: unpaidStatuses }, agentId, atRiskKobo: { $gt: 0 } };
      return (await dues.findOne(filter)) !== null;
    },
    queuedUnder: (agentId) =>
      dues.find(
        { status: { $in: ['waiting', 'failed'] }, agentId, atRiskKobo: { $gt: 0 }, reviewAt: IS_SET },
        AT_ONCE,
      ),
    pageOfWalkIn: (walkInId, request) => dues.page({ walkInId }, BY_ID, request),
    walkInsClaimedBy: (payeeId) => dues.model.distinct('walkInId', { payeeId }).exec() as Promise<string[]>,
    toReview: (now, limit) =>
      dues.find({ reviewAt: { ...IS_SET, $lte: now } }, { limit, sort: { reviewAt: 1, since: 1 } }),
    unconsidered: (now, limit) =>
      dues.find({ status: 'waiting', reason: null, reviewAt: { ...IS_SET, $lte: now } }, { limit }),
    awaitingBatch: (limit) => dues.find(awaitingBatch, { limit }),
    nextBatch: () => backlogOf(dues, awaitingBatch, SUMMED),
    pageOfPayee: (payeeId, filter, request) => dues.page(matching(payeeId, filter), NEWEST_FIRST, request),
    async totalsOfPayee(payeeId, filter) {
      const [totals = { paidKobo: 0, owedKobo: 0 }] = await dues.model.aggregate<DueTotals>([
        { $match: matching(payeeId, filter) },
        { $group: { _id: null, paidKobo: sumWhere(['paid']), owedKobo: sumWhere(unpaidStatuses) } },
        { $unset: '_id' },
      ]);
      return totals;
    },
    pageByStatus: (status, request) =>
      dues.page(
        { status, ...withinDays('since', request) },
        request.oldestFirst ? OLDEST_FIRST : NEWEST_FIRST,
        request,
      ),
    async totalsByStatus(status, days) {
      const { count, amountKobo } = await backlogOf(dues, { status, ...withinDays('since', days) }, SUMMED);
      return { count, amountKobo };
    },
    reviewWaiting: (payeeId, now) => review({ payeeId, status: 'waiting' }, now),
    reviewOverLimit: (agentId, now) => review({ 'reason.code': 'settlement.why.overLimit', agentId }, now),
    reviewAwaitingBatch: (now) => review(awaitingBatch, now),
  };
}
