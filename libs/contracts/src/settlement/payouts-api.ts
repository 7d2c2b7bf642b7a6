import * as z from 'zod';
import { dayFields, inOrder, REVERSED } from '../days.ts';
import { id, kobo, nothing, text } from '../fields.ts';
import { type Page, queueFields } from '../page.ts';
import { mutation, query, returns } from '../procedure.ts';
import type {
  AgentMoney,
  Batch,
  BatchRow,
  DuesByStatus,
  DueView,
  FoundPayout,
  HeldLoad,
  PayoutView,
  SharedAccount,
  StrayTransfer,
} from './dues.ts';
import { dueStatuses } from './events.ts';
import { agentIds, koboOrZero, page, reason, SLOW_MS } from './fields.ts';
import { payoutStatus } from './records.ts';

export const payoutsApi = {
  /** Newest first, unless `oldestFirst`. The days are those on which they fell due. */
  duesByStatus: query({
    access: 'operator',
    input: z.object({ ...queueFields, ...dayFields, status: z.enum(dueStatuses) }).refine(inOrder, REVERSED),
    output: returns<DuesByStatus>(),
  }),
  moneyOfSale: query({
    access: 'sales',
    input: z.object({ binId: id }),
    /** `sharedByPhones` is there if a walk-in was paid into an account that suspiciously many phones have used. */
    output: returns<{
      dues: DueView[];
      payouts: PayoutView[];
      exposedKobo: number;
      sharedByPhones?: number;
      /** That account is among the `sharedAccounts`. */
      sharedUnchecked?: boolean;
    }>(),
  }),
  /** Lifts a hold. With `payKobo` it pays that much, and withholds the rest for good, for a reason that its payee reads. */
  releaseDue: mutation({
    access: 'operator',
    input: z.object({ dueId: id, payKobo: kobo().optional(), reason }),
    output: returns<DueView>(),
  }),
  retryDue: mutation({
    access: 'operator',
    input: z.object({ dueId: id, reason }),
    output: returns<DueView>(),
  }),
  /** Its payee reads the reason. */
  cancelDue: mutation({
    access: 'operator',
    input: z.object({ dueId: id, reason }),
    output: returns<DueView>(),
  }),
  heldLoads: query({
    access: 'operator',
    input: page.extend({ agentId: id.optional() }),
    output: returns<Page<HeldLoad>>(),
  }),
  /** Releases a short load's dues, less `withholdKobo` of the agent's, and writes its shortfall off. */
  releaseLoad: mutation({
    access: 'operator',
    input: z.object({
      loadId: id,
      revision: z.int().min(0).optional(),
      withholdKobo: koboOrZero.default(0),
      reason,
    }),
    output: returns<void>(),
    deadlineMs: SLOW_MS,
  }),
  agentsMoney: query({ access: 'people', input: z.object({ agentIds }), output: returns<AgentMoney[]>() }),
  /** Null goes back to the default. */
  setAgentLimit: mutation({
    access: 'operator',
    input: z.object({ agentId: id, limitKobo: koboOrZero.nullable() }),
    output: returns<AgentMoney>(),
    repeatable: true,
  }),
  /** What was paid for this sale no longer counts against its agent. Past the caller's bound, once approved. */
  clearExposure: mutation({
    access: 'operator',
    input: z.object({ binId: id, reason }),
    output: returns<void>(),
  }),
  /** Those that no operator has looked into since their latest phone, the oldest first. */
  sharedAccounts: query({ access: 'operator', input: nothing, output: returns<SharedAccount[]>() }),
  checkSharedAccount: mutation({
    access: 'operator',
    input: z.object({ binId: id, reason }),
    output: returns<void>(),
    repeatable: true,
  }),
  /** Holds the limit at zero around a suspension, and keeps the operator's own figure for afterwards. */
  freezeAgentLimit: mutation({
    access: 'operator',
    input: z.object({ agentId: id, frozen: z.boolean() }),
    output: returns<void>(),
    repeatable: true,
  }),
  /** Manual provider: gathers the dues that are ready into payouts, for the operator to make at their bank. */
  createBatch: mutation({
    access: 'operator',
    input: nothing,
    output: returns<Batch>(),
    deadlineMs: SLOW_MS,
  }),
  batches: query({ access: 'operator', input: page, output: returns<Page<Batch>>() }),
  batchRows: query({
    access: 'operator',
    input: page.extend({ batchId: id }),
    output: returns<Page<BatchRow>>(),
  }),
  /** The rows that are still to be sent, for a download. Each is noted as having been in the file. */
  takeBatchFile: mutation({
    access: 'operator',
    input: page.extend({ batchId: id }),
    output: returns<Page<BatchRow>>(),
    repeatable: true,
  }),
  recordPayoutPaid: mutation({
    access: 'operator',
    input: z.object({ reference: id, bankReference: text({ max: 100 }), feeKobo: koboOrZero.default(0) }),
    output: returns<PayoutView>(),
    repeatable: true,
  }),
  /** The bank refused it, or returned it after it was recorded as paid. Its payee reads the reason. */
  recordPayoutFailed: mutation({
    access: 'operator',
    /** `seenStatus` is the one that the caller saw. Left out, the current one is accepted unseen. */
    input: z.object({ reference: id, reason, seenStatus: payoutStatus.optional() }),
    output: returns<PayoutView>(),
    repeatable: true,
  }),
  /** Changes what was recorded of a paid payout. `was` is what the operator saw, and must still stand. */
  correctPayout: mutation({
    access: 'operator',
    input: z.object({
      reference: id,
      was: z.object({ bankReference: z.string().nullable(), feeKobo: z.int() }),
      bankReference: text({ max: 100 }),
      feeKobo: koboOrZero,
      reason,
    }),
    output: returns<PayoutView>(),
    repeatable: true,
  }),
  /** By the bank's reference, whatever its case and punctuation, or by the start of our own. 50 at most. */
  findPayouts: query({
    access: 'operator',
    input: z.object({ search: text({ max: 100 }) }),
    output: returns<Page<FoundPayout>>(),
  }),
  /** Payouts are paused while there is any. */
  strayTransfers: query({ access: 'operator', input: page, output: returns<Page<StrayTransfer>>() }),
  writeOffStray: mutation({
    access: 'operator',
    input: z.object({ reference: id, reason }),
    output: returns<void>(),
  }),
};
