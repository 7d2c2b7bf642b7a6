import { MAX_BINS_AT_ONCE } from '@tunlo/contracts/cart/limits';
import type { Days } from '@tunlo/contracts/days';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import { type Collection, type Filter, openCollection } from '@tunlo/service-kit/store/collection';
import { withinDays } from '@tunlo/service-kit/store/within-days';
import type { Connection } from 'mongoose';
import { type Waybill, waybillSchema } from '../domain/papers.ts';

export type Waybills = Pick<Collection<Waybill>, 'insert'> & {
  withNumber(number: string): Promise<Waybill | null>;
  /** Those that any of these bins is on. */
  listing(binIds: readonly string[]): Promise<Waybill[]>;
  pageOf(agentId: string, request: PageRequest & Days): Promise<Page<Waybill>>;
  /** The bins on each of an agent's waybills of these days. */
  binIdsOf(agentId: string, days: Days): Promise<string[][]>;
};

const issued = (agentId: string, days: Days): Filter => ({ agentId, ...withinDays('issuedAt', days) });

export function openWaybills(db: Connection): Waybills {
  const rows = openCollection(db, {
    name: 'waybills',
    schema: waybillSchema,
    indexes: [[{ number: 1 }, { unique: true }], [{ binIds: 1 }], [{ agentId: 1, issuedAt: -1, _id: -1 }]],
  });
  return {
    insert: rows.insert,
    withNumber: (number) => rows.findOne({ number }),
    listing: (binIds) => rows.find({ binIds: { $in: binIds } }, { limit: MAX_BINS_AT_ONCE }),
    pageOf: (agentId, request) =>
      rows.page(issued(agentId, request), { by: 'issuedAt', direction: -1 }, request),
    async binIdsOf(agentId, days) {
      const found = await rows.model
        .find(issued(agentId, days), { binIds: 1 })
        .lean<Pick<Waybill, 'binIds'>[]>();
      return found.map(({ binIds }) => binIds);
    },
  };
}
