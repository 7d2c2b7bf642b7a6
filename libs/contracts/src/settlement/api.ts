import type { Bank } from '@tunlo/nigeria/banks';
import { periods } from '@tunlo/units/time';
import * as z from 'zod';
import { sale } from '../cart/sale.ts';
import { dayFields, inOrder, REVERSED } from '../days.ts';
import { day, id, kobo, nothing, text } from '../fields.ts';
import { myDataQuery } from '../my-data.ts';
import { MAX_PAGE_SIZE, type Page, pageFields, queueFields } from '../page.ts';
import { mutation, query, returns } from '../procedure.ts';
import { dialler } from '../ussd.ts';
import type { NumberedEntry } from './accounting.ts';
import { accountingApi } from './accounting-api.ts';
import { type AccountLookup, accountAtBank, type BankAccount, newAccount } from './accounts.ts';
import type { ApprovalView, StaffBound, WaitingApproval } from './approvals.ts';
import { businessApi } from './business-api.ts';
import type {
  AgentMoney,
  Batch,
  BatchRow,
  DueView,
  Earnings,
  FoundPayout,
  HeldLoad,
  Limit,
  MyDues,
  Outstanding,
  PayoutView,
  StrayTransfer,
} from './dues.ts';
import { dueStatuses } from './events.ts';
import type { SettlementData } from './my-data.ts';
import { payoutStatus } from './records.ts';
import type {
  Overview,
  Position,
  ProviderInspection,
  Reconciliation,
  SaleRow,
  TonnageRow,
} from './reports.ts';
import { sellingApi } from './selling-api.ts';
import { stockApi } from './stock-api.ts';
import { walkInTransfersApi } from './walk-ins.ts';

const MAX_WEBHOOK_LENGTH = 64 * 1024;
const SLOW_MS = 30_000;

const reason = text({ max: 300, missing: 'settlement.reasonRequired' });
const koboOrZero = kobo({ allowZero: true });
const page = z.object(pageFields);
const agentIds = z.array(id).max(MAX_PAGE_SIZE);
/** Days in Lagos, both included. */
const reportPage = page.extend(dayFields);

const payeeApi = {
  /** The provider's, or the built-in ones without it. The four best known come first. */
  banks: query({ access: 'public', input: nothing, output: returns<readonly Bank[]>() }),
  /** A mutation only to keep the number out of URLs. */
  lookUpAccount: mutation({ access: 'user', input: accountAtBank, output: returns<AccountLookup>() }),
  /** Newest first. A user has ten at most. */
  accounts: query({ access: 'user', input: nothing, output: returns<BankAccount[]>() }),
  /** The name on one of a dialler's own accounts. */
  ussdHolder: query({
    access: 'public',
    input: z.object({ dialler, accountId: id }),
    output: returns<string>(),
  }),
  /** The first is preferred. Adding one that is there already answers with it. */
  addAccount: mutation({
    access: 'user',
    seenBy: 'cart',
    input: newAccount,
    output: returns<BankAccount>(),
    repeatable: true,
  }),
  preferAccount: mutation({
    access: 'user',
    seenBy: 'cart',
    input: z.object({ accountId: id }),
    output: returns<BankAccount[]>(),
    repeatable: true,
  }),
  deleteAccount: mutation({
    access: 'user',
    seenBy: 'cart',
    input: z.object({ accountId: id }),
    output: returns<BankAccount[]>(),
    repeatable: true,
  }),
  /** Newest first, by the day on which each became due. */
  myDues: query({
    access: 'user',
    input: page.extend({ unpaidOnly: z.boolean().default(false), ...dayFields }).refine(inOrder, REVERSED),
    output: returns<MyDues>(),
  }),
  /** Sends a waiting or failed due to another of the caller's accounts. */
  redirectDue: mutation({
    access: 'user',
    input: z.object({ dueId: id, accountId: id }),
    output: returns<DueView>(),
  }),
  myEarnings: query({ access: 'user', input: nothing, output: returns<Earnings>() }),
  myLimit: query({ access: 'user', input: nothing, output: returns<Limit>() }),
  /** Those of the agents through whom a transfer of this amount would be held just now. */
  wouldHold: query({
    access: 'user',
    input: z.object({ agentIds, amountKobo: koboOrZero }),
    output: returns<string[]>(),
  }),
  /** A smaller sum waits until more is due to the same account. */
  transferMinimum: query({ access: 'user', input: nothing, output: returns<{ minimumKobo: number }>() }),
  myData: myDataQuery<SettlementData>(),
  /** Money that stands in the way of erasing the caller. */
  outstanding: query({
    access: 'user',
    input: nothing,
    output: returns<Outstanding>(),
  }),
};

const payoutsApi = {
  /** Newest first, unless `oldestFirst`. */
  duesByStatus: query({
    access: 'operator',
    input: z.object({ ...queueFields, status: z.enum(dueStatuses) }),
    output: returns<Page<DueView>>(),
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

const approvalsApi = {
  /** Those that wait, newest first unless `oldestFirst`. */
  approvals: query({
    access: 'operator',
    input: z.object(queueFields),
    output: returns<Page<WaitingApproval>>(),
  }),
  /** A refusal leaves the money held. */
  decideApproval: mutation({
    access: 'operator',
    input: z.object({ approvalId: id, approve: z.boolean(), reason }),
    output: returns<ApprovalView>(),
    repeatable: true,
    deadlineMs: SLOW_MS,
  }),
  staffBound: query({ access: 'operator', input: z.object({ staffId: id }), output: returns<StaffBound>() }),
  /** Of anyone but the caller. Null goes back to the setting. */
  setStaffBound: mutation({
    access: 'operator',
    input: z.object({ staffId: id, boundKobo: koboOrZero.nullable() }),
    output: returns<StaffBound>(),
    repeatable: true,
  }),
};

const reportsApi = {
  /** The day, month or year that holds `on`, which is today unless given. */
  overview: query({
    access: 'books',
    input: z.object({ period: z.enum(periods).default('month'), on: day.optional() }),
    output: returns<Overview>(),
  }),
  position: query({ access: 'books', input: nothing, output: returns<Position>() }),
  /** The reports run oldest first. Tonnage is by whole months. */
  salesReport: query({ access: 'books', input: reportPage, output: returns<Page<SaleRow>>() }),
  ledgerReport: query({ access: 'books', input: reportPage, output: returns<Page<NumberedEntry>>() }),
  tonnageReport: query({ access: 'books', input: reportPage, output: returns<Page<TonnageRow>>() }),
};

/**
 * Start a run, feed it the cart's sales, then continue it until it has `finishedAt`. A run that has a `since` is first
 * told to note the ledger's changes, and is fed only the sales changed since then and those that it asks for.
 */
const reconciliationApi = {
  startReconciliation: mutation({
    access: 'operator',
    forReconciler: true,
    input: z.object({
      /** What happened this recently may still be on its way, and is no difference yet. */
      graceSeconds: z.int().min(0).max(86_400).default(60),
      /** Go on from where the last run left off, if there was one. */
      fromCheckpoint: z.boolean().default(false),
    }),
    output: returns<Reconciliation>(),
  }),
  noteLedgerChanges: mutation({
    access: 'operator',
    forReconciler: true,
    input: z.object({ runId: id, cursor: pageFields.cursor }),
    output: returns<{ nextCursor: string | null }>(),
    repeatable: true,
    deadlineMs: SLOW_MS,
  }),
  /** The ids of the bins that the run has yet to be fed. */
  salesToRecheck: query({
    access: 'operator',
    forReconciler: true,
    input: page.extend({ runId: id }),
    output: returns<Page<string>>(),
  }),
  reconcileSales: mutation({
    access: 'operator',
    forReconciler: true,
    input: z.object({
      runId: id,
      sales: z
        .array(
          z.object({
            sale,
            status: z.enum(['sold', 'delivered', 'received', 'voided']),
            /** When it took that status. Left out, the time of the sale is used. */
            changedAt: z.iso.datetime().optional(),
            /** Its part of its load's shortfall. Left out, it is not checked. */
            shortfallKobo: z.int().optional(),
            /** Left out, nothing was awarded or charged. */
            disputed: z.object({ awardedKobo: z.int(), chargedKobo: z.int() }).optional(),
          }),
        )
        .max(MAX_PAGE_SIZE),
    }),
    output: returns<Reconciliation>(),
    deadlineMs: SLOW_MS,
  }),
  continueReconciliation: mutation({
    access: 'operator',
    forReconciler: true,
    input: z.object({ runId: id }),
    output: returns<Reconciliation>(),
    deadlineMs: SLOW_MS,
  }),
  lastReconciliation: query({
    access: 'books',
    forReconciler: true,
    input: nothing,
    output: returns<Reconciliation | null>(),
  }),
};

export const settlementApi = {
  ...payeeApi,
  ...walkInTransfersApi,
  ...payoutsApi,
  ...approvalsApi,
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
