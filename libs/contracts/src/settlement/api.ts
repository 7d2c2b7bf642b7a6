import * as z from 'zod';
import { mutation, query, returns } from '../procedure.ts';
import { accountingApi } from './accounting-api.ts';
import { approvalsApi } from './approvals-api.ts';
import { businessApi } from './business-api.ts';
import { chargesApi } from './charges.ts';
import { SLOW_MS } from './fields.ts';
import { payeeApi } from './payee-api.ts';
import { payoutsApi } from './payouts-api.ts';
import { reconciliationApi } from './reconciliation-api.ts';
import type { ProviderInspection } from './reports.ts';
import { reportsApi } from './reports-api.ts';
import { sellingApi } from './selling-api.ts';
import { stockApi } from './stock-api.ts';
import { walkInTransfersApi } from './walk-ins.ts';

const MAX_WEBHOOK_LENGTH = 64 * 1024;

export const settlementApi = {
  ...payeeApi,
  ...walkInTransfersApi,
  ...payoutsApi,
  ...approvalsApi,
  ...chargesApi,
  ...businessApi,
  ...stockApi,
  ...sellingApi,
  ...reportsApi,
  ...accountingApi,
  ...reconciliationApi,
  /** For `tunlo doctor`, which holds no provider's key. It moves no money. */
  inspectProvider: query({
    access: 'operator',
    input: z.object({
      webhookUrl: z
        .url({ protocol: /^https?$/ })
        .endsWith('/webhooks/paystack')
        .optional(),
    }),
    output: returns<ProviderInspection>(),
    deadlineMs: SLOW_MS,
  }),
  /** The body exactly as it came, and its `x-paystack-signature` header. */
  paystackWebhook: mutation({
    access: 'public',
    input: z.object({ body: z.string().max(MAX_WEBHOOK_LENGTH), signature: z.string().max(256) }),
    output: returns<void>(),
    repeatable: true,
  }),
};
