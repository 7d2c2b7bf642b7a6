import * as z from 'zod';
import { FILE_DEADLINE_MS, file } from '../catalogue/api.ts';
import type { Picture } from '../catalogue/product.ts';
import { id, nothing } from '../fields.ts';
import { type Page, pageFields, queueFields } from '../page.ts';
import { type Api, mutation, query, returns } from '../procedure.ts';
import { decisionForm, disputeForm, noteForm } from './dispute-forms.ts';
import {
  type AwardRules,
  type DisputeBacklog,
  type DisputeRecord,
  type DisputeSummary,
  type DisputeView,
  disputeStatuses,
  type SaleDisputes,
  type Side,
} from './disputes.ts';
import type { BinView } from './views.ts';

const oneDispute = z.object({ disputeId: id });

/** All that staff weigh, as far as cart knows it. A walk-in's record is their phone's, and null with no phone. */
export type DisputeCase = {
  dispute: DisputeView;
  bin: BinView;
  others: DisputeSummary[];
  records: Record<Side, DisputeRecord | null>;
  rules: AwardRules;
};

/** The reply waits briefly for settlement, so that the hold is in place when it comes. */
const holdsDues = { repeatable: true, seenBy: 'settlement' } as const;

export const disputesApi = {
  saleDisputes: query({ access: 'user', input: z.object({ binId: id }), output: returns<SaleDisputes>() }),

  /**
   * While the caller has one open on the sale, the same words answer with it, and others are refused.
   * The `commandId` that opened one answers with it even once it is decided.
   */
  openDispute: mutation({
    access: 'user',
    input: disputeForm.extend({ binId: id, commandId: id.optional() }),
    output: returns<DisputeView>(),
    ...holdsDues,
  }),

  /** A seller's word on whether the cash came. No opens a `not_paid` dispute. */
  answerCash: mutation({
    access: 'user',
    input: z.object({ binId: id, came: z.boolean() }),
    output: returns<SaleDisputes>(),
    ...holdsDues,
  }),

  /** For its two sides, operators and support. To anyone else it is not found. */
  dispute: query({ access: 'user', input: oneDispute, output: returns<DisputeView>() }),

  /** Those about the caller's sales and purchases, newest first. */
  myDisputes: query({ access: 'user', input: z.object(pageFields), output: returns<Page<DisputeSummary>>() }),

  /** A note whose `commandId` has been stored is not stored again. */
  addDisputeNote: mutation({
    access: 'user',
    input: noteForm.extend({ disputeId: id, commandId: id }),
    output: returns<DisputeView>(),
    repeatable: true,
  }),

  /** The same file is kept once. */
  addDisputePhoto: mutation({
    access: 'user',
    input: oneDispute.extend({ file }),
    output: returns<DisputeView>(),
    repeatable: true,
    deadlineMs: FILE_DEADLINE_MS,
  }),

  disputePhoto: query({
    access: 'user',
    input: oneDispute.extend({ noteId: id }),
    output: returns<Picture>(),
  }),

  disputeQueue: query({
    access: 'people',
    input: z.object({ status: z.enum(disputeStatuses).optional(), ...queueFields }),
    output: returns<Page<DisputeSummary>>(),
  }),

  disputeBacklog: query({ access: 'people', input: nothing, output: returns<DisputeBacklog>() }),

  disputeCase: query({ access: 'people', input: oneDispute, output: returns<DisputeCase>() }),

  /** The same decision again changes nothing, and another is refused. It waits briefly for its award to be booked. */
  decideDispute: mutation({
    access: 'operator',
    input: decisionForm.extend({ disputeId: id }),
    output: returns<DisputeView>(),
    repeatable: true,
  }),
} satisfies Api;
