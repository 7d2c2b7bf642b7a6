import { type Load, load } from '@tunlo/contracts/cart/sale';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import { type Collection, openCollection } from '@tunlo/service-kit/store/collection';
import { NEWEST_FIRST } from '@tunlo/service-kit/store/order';
import type { Connection } from 'mongoose';
import * as z from 'zod';

export type LoadFilter = { agentId?: string; receiverId?: string };

export type Loads = Pick<Collection<Load>, 'get' | 'byIds' | 'insert' | 'save'> & {
  newest(filter: LoadFilter, request: PageRequest): Promise<Page<Load>>;
};

export function openLoads(db: Connection): Loads {
  const rows = openCollection(db, {
    name: 'loads',
    schema: z.object({ load }).transform((row): Load => row.load),
    toRow: (load) => ({ _id: load.id, load }),
    indexes: [[{ 'load.agentId': 1, _id: -1 }], [{ 'load.receiverId': 1, _id: -1 }]],
  });
  return {
    ...rows,
    newest: ({ agentId, receiverId }, request) =>
      rows.page(
        { ...(agentId && { 'load.agentId': agentId }), ...(receiverId && { 'load.receiverId': receiverId }) },
        NEWEST_FIRST,
        request,
      ),
  };
}
