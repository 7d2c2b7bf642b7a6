import * as z from 'zod';
import { sale } from '../cart/sale.ts';
import { id, nothing } from '../fields.ts';
import { MAX_PAGE_SIZE, type Page, pageFields } from '../page.ts';
import { mutation, query, returns } from '../procedure.ts';
import { discharged } from './events.ts';
import { page, SLOW_MS } from './fields.ts';
import type { Reconciliation } from './reports.ts';

/**
 * Start a run, feed it the cart's sales, then continue it until it has `finishedAt`. A run that has a `since` is first
 * told to note the ledger's changes, and is fed only the sales changed since then and those that it asks for.
 */
export const reconciliationApi = {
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
            disputed: discharged.partial().extend({ awardedKobo: z.int(), chargedKobo: z.int() }).optional(),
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
