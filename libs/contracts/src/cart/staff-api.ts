import * as z from 'zod';
import { dayFields, inOrder, REVERSED } from '../days.ts';
import { instant } from '../event-fields.ts';
import { id, text } from '../fields.ts';
import { MAX_PAGE_SIZE, type Page, pageFields } from '../page.ts';
import { type Api, mutation, query, returns } from '../procedure.ts';
import { endsChat, onBin, reason } from './fields.ts';
import type { SaleMoney } from './money.ts';
import { verdicts } from './sale.ts';
import { binStatuses } from './statuses.ts';
import type { BinView, FoundBins, FrozenSale } from './views.ts';

/** Staff find, return, void and check any bin. */
export const staffApi = {
  /** `search` is a sale's number as people type it, or a bin's id. Open bins are found only by id or status. */
  findBins: query({
    access: 'sales',
    input: z
      .object({
        search: text({ max: 100, mayBeEmpty: true }).default(''),
        sellerId: id.optional(),
        agentId: id.optional(),
        status: z.enum(binStatuses).optional(),
        ...dayFields,
        ...pageFields,
      })
      .refine(inOrder, REVERSED),
    output: returns<FoundBins>(),
  }),

  returnBin: mutation({
    access: 'operator',
    input: onBin.extend({ reason }),
    output: returns<BinView>(),
    repeatable: true,
    ...endsChat,
  }),

  voidSale: mutation({
    access: 'operator',
    input: onBin.extend({ reason, dues: verdicts }),
    output: returns<BinView>(),
    repeatable: true,
  }),

  /** Where the money stands in each of these sales, by bin id. */
  moneyOfSales: query({
    access: 'books',
    input: z.object({ binIds: z.array(id).max(MAX_PAGE_SIZE) }),
    output: returns<Record<string, SaleMoney>>(),
  }),

  /** Every sale as it was frozen, to be checked against the ledger. */
  salesPage: query({
    access: 'operator',
    forReconciler: true,
    input: z.object({
      ...pageFields,
      /** Only those changed since then, or else only these. */
      changedSince: instant.optional(),
      binIds: z.array(id).max(MAX_PAGE_SIZE).optional(),
    }),
    output: returns<Page<FrozenSale>>(),
  }),
} satisfies Api;
