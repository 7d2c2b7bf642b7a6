import { instant } from '@tunlo/contracts/event-fields';
import { reconciliation } from '@tunlo/contracts/settlement/records';
import type { Phrase } from '@tunlo/units/phrase';
import { addMs, type Instant, MINUTE_MS, SECOND_MS } from '@tunlo/units/time';
import * as z from 'zod';

const DIFFERENCES_KEPT = 200;
/** Runs overlap by this much, since a change is dated before it commits, and by another machine's clock. */
const OVERLAP_MS = 5 * MINUTE_MS;

export const runSchema = reconciliation.extend({
  cutoff: instant,
  /** Where the next run may start, once this one is finished. One that kept no watchlist has none. */
  checkpoint: instant.nullable().default(null),
  /** What it goes through next, once it has been fed the cart's sales. */
  step: z.enum(['sales', 'transfers', 'payouts']),
  /** Its `transfers` step has come to the reversed ones of any age. */
  atReversals: z.boolean().default(false),
  /** The index of the check of trading that it has come to, after all its steps. */
  tradeCheck: z.int().nullable().default(null),
  cursor: z.string().nullable(),
});
export type Run = z.infer<typeof runSchema>;

/** What a run made of one sale, by its bin's id, or one transfer, by its reference. */
export type Finding = { id: string; kind: 'sale' | 'transfer'; differences: Phrase[]; isUnderWay?: boolean };

/** The next run checks it again, however old it is by then. */
export const needsWatching = ({ differences, isUnderWay = false }: Finding): boolean =>
  differences.length > 0 || isUnderWay;

export function newRun(id: string, now: Instant, graceSeconds: number, last: Run | null): Run {
  const cutoff = addMs(now, -graceSeconds * SECOND_MS);
  return {
    id,
    startedAt: now,
    finishedAt: null,
    since: last?.checkpoint ?? null,
    salesChecked: 0,
    transfersChecked: 0,
    differenceCount: 0,
    differences: [],
    cutoff,
    checkpoint: addMs(cutoff, -OVERLAP_MS),
    step: 'sales',
    atReversals: false,
    tradeCheck: null,
    cursor: null,
  };
}

/** Every run checks all of trading, so nothing of it is watched. */
export type TradePage = { differences: Phrase[]; nextCursor: string | null };

/** `overall` are differences of the books as a whole, which every run looks for. */
export type Checked = {
  findings: readonly Finding[];
  overall?: readonly Phrase[];
  sales?: number;
  transfers?: number;
};

export function withChecked(run: Run, { findings, overall = [], sales = 0, transfers = 0 }: Checked): Run {
  const differences = [...findings.flatMap((finding) => finding.differences), ...overall];
  return {
    ...run,
    salesChecked: run.salesChecked + sales,
    transfersChecked: run.transfersChecked + transfers,
    differenceCount: run.differenceCount + differences.length,
    differences: [...run.differences, ...differences].slice(0, DIFFERENCES_KEPT),
  };
}

/** The provider lists transfers by when they were made, so a run from a checkpoint asks for old reversals apart. */
export function afterStep(run: Run, hasGateway: boolean, tradeChecks: number, now: Instant): Run {
  const next = { ...run, cursor: null };
  if (run.step === 'payouts' || !hasGateway) {
    const tradeCheck = run.tradeCheck === null ? 0 : run.tradeCheck + 1;
    return tradeCheck < tradeChecks ? { ...next, tradeCheck } : { ...next, finishedAt: now };
  }
  if (run.step === 'sales') return { ...next, step: 'transfers' };
  return run.since && !run.atReversals ? { ...next, atReversals: true } : { ...next, step: 'payouts' };
}
