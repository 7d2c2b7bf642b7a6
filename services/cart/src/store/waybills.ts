import { MAX_BINS_AT_ONCE } from '@tunlo/contracts/cart/limits';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import { type Collection, openCollection } from '@tunlo/service-kit/store/collection';
import { NEWEST_FIRST } from '@tunlo/service-kit/store/order';
import type { Connection } from 'mongoose';
import { type Waybill, waybillSchema } from '../domain/papers.ts';

export type Waybills = Pick<Collection<Waybill>, 'insert'> & {
  withNumber(number: string): Promise<Waybill | null>;
  /** Those that any of these bins is on. */
  listing(binIds: readonly string[]): Promise<Waybill[]>;
  pageOf(agentId: string, request: PageRequest): Promise<Page<Waybill>>;
};

export function openWaybills(db: Connection): Waybills {
  const rows = openCollection(db, {
    name: 'waybills',
    schema: waybillSchema,
    indexes: [[{ number: 1 }, { unique: true }], [{ binIds: 1 }], [{ agentId: 1, _id: -1 }]],
  });
  return {
    insert: rows.insert,
    withNumber: (number) => rows.findOne({ number }),
    listing: (binIds) => rows.find({ binIds: { $in: binIds } }, { limit: MAX_BINS_AT_ONCE }),
    pageOf: (agentId, request) => rows.page({ agentId }, NEWEST_FIRST, request),
  };
}
