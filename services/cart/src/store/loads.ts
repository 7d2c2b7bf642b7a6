import type { LoadTotals } from '@tunlo/contracts/cart/papers';
import { type Load, load } from '@tunlo/contracts/cart/sale';
import type { Days } from '@tunlo/contracts/days';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import { type Collection, type Filter, openCollection } from '@tunlo/service-kit/store/collection';
import { withinDays } from '@tunlo/service-kit/store/within-days';
import type { Connection } from 'mongoose';
import * as z from 'zod';

export type LoadFilter = Days & { agentId?: string; receiverId?: string };

export type Loads = Pick<Collection<Load>, 'get' | 'byIds' | 'insert' | 'save'> & {
  newest(filter: LoadFilter, request: PageRequest): Promise<Page<Load>>;
  totals(filter: LoadFilter): Promise<LoadTotals>;
};

const LISTED = { 'load.receivedAt': -1, _id: -1 } as const;
const NO_LOADS: LoadTotals = { count: 0, receivedGrams: 0, soldKobo: 0, shortfallKobo: 0 };

function matching({ agentId, receiverId, ...days }: LoadFilter): Filter {
  return {
    ...(agentId && { 'load.agentId': agentId }),
    ...(receiverId && { 'load.receiverId': receiverId }),
    ...withinDays('load.receivedAt', days),
  };
}

export function openLoads(db: Connection): Loads {
  const rows = openCollection(db, {
    name: 'loads',
    schema: z.object({ load }).transform((row): Load => row.load),
    toRow: (load) => ({ _id: load.id, load }),
    indexes: [[{ 'load.agentId': 1, ...LISTED }], [{ 'load.receiverId': 1, ...LISTED }], [LISTED]],
  });
  return {
    ...rows,
    newest: (filter, request) =>
      rows.page(matching(filter), { by: 'load.receivedAt', direction: -1 }, request),
    async totals(filter) {
      const [totals = NO_LOADS] = await rows.model.aggregate<LoadTotals>([
        { $match: matching(filter) },
        {
          $group: {
            _id: null,
            count: { $sum: 1 },
            receivedGrams: { $sum: { $sum: '$load.materials.receivedGrams' } },
            soldKobo: { $sum: '$load.soldKobo' },
            shortfallKobo: { $sum: '$load.shortfallKobo' },
          },
        },
        { $unset: '_id' },
      ]);
      return totals;
    },
  };
}
