import { type BinStatus, waitingStatuses } from '@tunlo/contracts/cart/statuses';
import type { Totals } from '@tunlo/contracts/cart/views';
import { mapPage, type Page, type PageRequest, pageOf, type QueueRequest } from '@tunlo/contracts/page';
import type { Filter } from '@tunlo/service-kit/store/collection';
import type { Instant } from '@tunlo/units/time';
import type { Bin } from '../domain/bin.ts';
import { NO_TOTALS } from '../domain/totals.ts';
import type { BinRows } from './bin-rows.ts';

export type BinFilter = {
  statuses: readonly BinStatus[];
  sellerId?: string;
  agentId?: string;
  binIds?: readonly string[];
  number?: string;
  /** Of a walk-in's phone. */
  phoneFingerprint?: string;
  /** Both included. */
  since?: Instant;
  until?: Instant;
  /** Leaves out the bins in which every line is rejected. */
  withGoodsOnly?: boolean;
  withCollection?: boolean;
};

export type AgentTotals = Totals & { agentId: string; since: Instant };

export type BinLists = {
  page(filter: BinFilter, request: QueueRequest): Promise<Page<Bin>>;
  salesChangedSince(since: Instant, request: PageRequest): Promise<Page<Bin>>;
  totals(filter: BinFilter): Promise<Totals>;
  idsPaidByTransfer(filter: BinFilter): Promise<string[]>;
  /** By the day in Lagos. */
  dailyTotals(filter: BinFilter): Promise<Map<string, Totals>>;
  deliveredByAgent(request: QueueRequest): Promise<Page<AgentTotals>>;
  /** The sellers and agents of these bins. */
  peopleOf(binIds: readonly string[]): Promise<string[]>;
  idsDueBy(now: Instant, limit: number): Promise<string[]>;
  /** Users' bins that wait with any of these agents. */
  idsWaitingWith(agentIds: readonly string[], limit: number): Promise<string[]>;
};

const AFTER_ANY_ID = '~';

const SUMS = {
  count: { $sum: 1 },
  weightGrams: { $sum: '$weightGrams' },
  totalKobo: { $sum: '$totalKobo' },
  profitKobo: { $sum: '$profitKobo' },
};

/** `order` is an instant, an underscore and an id. */
const LAGOS_DAY = {
  $dateToString: {
    date: { $toDate: { $first: { $split: ['$order', '_'] } } },
    format: '%Y-%m-%d',
    timezone: 'Africa/Lagos',
  },
};

/** The statuses are always listed, so that MongoDB merges their index ranges instead of sorting. */
function matching(filter: BinFilter): Filter {
  const { statuses, sellerId, agentId, binIds, number, since = '', until, withGoodsOnly } = filter;
  return {
    status: { $in: statuses },
    order: { $gte: since, ...(until && { $lte: `${until}${AFTER_ANY_ID}` }) },
    ...(sellerId && { sellerId }),
    ...(agentId && { agentId }),
    ...(binIds && { _id: { $in: binIds } }),
    ...(number && { number }),
    ...(filter.phoneFingerprint && { phoneFingerprint: filter.phoneFingerprint }),
    ...(filter.withCollection && { 'bin.submission.collection': { $exists: true } }),
    ...(withGoodsOnly && { weightGrams: { $gt: 0 } }),
  };
}

export function openBinLists(rows: BinRows): BinLists {
  return {
    page: (filter, request) =>
      rows.page(
        matching(filter),
        { by: 'order', direction: request.oldestFirst ? 1 : -1, unique: true },
        request,
      ),

    salesChangedSince: (since, request) =>
      rows.page({ changedAt: { $gte: since } }, { by: 'changedAt', direction: 1 }, request),

    async totals(filter: BinFilter): Promise<Totals> {
      const [sums = NO_TOTALS] = await rows.model.aggregate<Totals>([
        { $match: matching(filter) },
        { $group: { _id: null, ...SUMS } },
        { $unset: '_id' },
      ]);
      return sums;
    },

    idsPaidByTransfer: (filter: BinFilter): Promise<string[]> =>
      rows.ids({ ...matching(filter), 'bin.sale.payment.method': 'transfer' }),

    async dailyTotals(filter: BinFilter): Promise<Map<string, Totals>> {
      const days = await rows.model.aggregate<Totals & { _id: string }>([
        { $match: matching(filter) },
        { $group: { _id: LAGOS_DAY, ...SUMS } },
      ]);
      return new Map(days.map(({ _id: day, ...sums }) => [day, sums]));
    },

    async deliveredByAgent({ cursor, limit, oldestFirst }: QueueRequest): Promise<Page<AgentTotals>> {
      const found = await rows.model.aggregate<AgentTotals & { order: string }>([
        { $match: { status: 'delivered' } },
        {
          $group: {
            _id: '$agentId',
            agentId: { $first: '$agentId' },
            since: { $min: '$changedAt' },
            ...SUMS,
          },
        },
        { $set: { order: oldestFirst ? { $concat: ['$since', '_', '$agentId'] } : '$agentId' } },
        { $match: { order: { $gt: cursor ?? '' } } },
        { $sort: { order: 1 } },
        { $limit: limit + 1 },
        { $unset: '_id' },
      ]);
      const page = pageOf(found, limit, ({ order }): string => order);
      return mapPage(page, ({ order: _order, ...totals }): AgentTotals => totals);
    },

    async peopleOf(binIds: readonly string[]): Promise<string[]> {
      const found = await rows.model
        .find({ _id: { $in: binIds } }, { sellerId: 1, agentId: 1 })
        .lean<{ sellerId?: string; agentId: string }[]>();
      return [
        ...new Set(found.flatMap(({ sellerId, agentId }) => (sellerId ? [sellerId, agentId] : agentId))),
      ];
    },

    idsDueBy: (now: Instant, limit: number): Promise<string[]> => rows.ids({ wakeAt: { $lte: now } }, limit),

    idsWaitingWith: (agentIds: readonly string[], limit: number): Promise<string[]> =>
      rows.ids(
        { agentId: { $in: agentIds }, status: { $in: waitingStatuses }, sellerId: { $exists: true } },
        limit,
      ),
  };
}
