import * as z from 'zod';
import { dayFields } from '../days.ts';
import { id, nothing } from '../fields.ts';
import { type Page, pageFields } from '../page.ts';
import { type Api, query, returns } from '../procedure.ts';
import type { BusinessDetails } from '../settlement/business.ts';
import type { PublicReceipt, SaleReceipt, StatementRow } from './receipts.ts';

export const receiptsApi = {
  receipt: query({ access: 'user', input: z.object({ binId: id }), output: returns<SaleReceipt>() }),

  /** A wrong number and a wrong key get the same refusal. */
  checkReceipt: query({
    access: 'public',
    input: z.object({ number: id, key: id }),
    output: returns<PublicReceipt>(),
  }),

  /** What receipts say of the business. Null until an operator has said anything. */
  business: query({ access: 'public', input: nothing, output: returns<BusinessDetails | null>() }),

  /** The caller's sales between two days in Lagos, both included. */
  statement: query({
    access: 'user',
    input: z.object({ ...dayFields, ...pageFields }),
    output: returns<Page<StatementRow>>(),
  }),
} satisfies Api;
