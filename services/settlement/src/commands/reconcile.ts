import { dueId } from '@tunlo/contracts/cart/sale';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import type { Reconciliation } from '@tunlo/contracts/settlement/reports';
import { newId } from '@tunlo/service-kit/ids';
import { lagosDay } from '@tunlo/units/time';
import { alert } from '../books/events.ts';
import type { Context } from '../context.ts';
import { type CartSale, compareSale } from '../domain/differences.ts';
import { afterStep, type Finding, newRun, type Run, withChecked } from '../domain/reconciliation.ts';
import { unlessUnavailable } from '../providers/provider.ts';
import type { Watched } from '../store/reconciliations.ts';
import { receiptDifferences, stockDifferences } from '../trading/queries/stock-differences.ts';
import { tradeChecks } from '../trading/queries/trade-checks.ts';
import { takeStep, unseenIds } from './reconcile-steps.ts';

const ENTRIES_A_CALL = 1000;

export function runView(run: Run): Reconciliation {
  const { cutoff, checkpoint, step, atReversals, tradeCheck, cursor, ...view } = run;
  return view;
}

/** Runs share their marks of what they have seen, so only the latest may go on. */
async function currentRun({ store }: Context, runId: string): Promise<Run> {
  const latest = await store.reconciliations.latest();
  if (latest?.id === runId) return latest;
  throw refuse((await store.reconciliations.get(runId)) ? 'runSuperseded' : 'runNotFound');
}

export async function startReconciliation(
  { store, clock }: Context,
  input: { graceSeconds: number; fromCheckpoint: boolean },
): Promise<Reconciliation> {
  const last = input.fromCheckpoint ? await store.reconciliations.latestFinished() : null;
  const run = newRun(newId(), clock.now(), input.graceSeconds, last);
  await store.reconciliations.save(run);
  return runView(run);
}

/** An old sale or transfer may have changed in the books alone, so whatever has a new entry is watched. */
export async function noteLedgerChanges(
  context: Context,
  { runId, cursor }: { runId: string; cursor?: string | null },
): Promise<{ nextCursor: string | null }> {
  const { store, provider } = context;
  const { since } = await currentRun(context, runId);
  if (!since) return { nextCursor: null };
  const { items, nextCursor } = await store.ledger.page({ since }, { cursor, limit: ENTRIES_A_CALL });
  const changed = items.flatMap(({ binId, reference }): Watched[] => [
    ...(binId ? [{ id: binId, kind: 'sale' } as const] : []),
    ...(reference && provider.gateway ? [{ id: reference, kind: 'transfer' } as const] : []),
  ]);
  await store.reconciliations.watch([...new Map(changed.map((one) => [one.id, one])).values()]);
  return { nextCursor };
}

export async function salesToRecheck(
  context: Context,
  { runId, ...request }: PageRequest & { runId: string },
): Promise<Page<string>> {
  const run = await currentRun(context, runId);
  return unseenIds(context, run, await context.store.reconciliations.pageOfWatched('sale', request));
}

export function reconcileSales(
  context: Context,
  input: { runId: string; sales: CartSale[] },
): Promise<Reconciliation> {
  const { sales, dues, ledger, reconciliations } = context.store;
  const binIds = input.sales.map(({ sale }) => sale.binId);
  // In a transaction for its snapshot: a sale and its entries are read as of one moment.
  return context.transact(async () => {
    const run = await currentRun(context, input.runId);
    const stages = new Map((await sales.byIds(binIds)).map(({ id, stage }) => [id, stage]));
    const entries = await ledger.ofSales(binIds);
    // Only a sale's dues say which load it came in.
    const profits = await dues.byIds(binIds.map((binId) => dueId(binId, 'profit')));
    const received = profits.flatMap(({ binId, saleNumber, loadId }) =>
      loadId ? { binId, saleNumber, loadId } : [],
    );
    const ofStock = await receiptDifferences(context, received);
    const findings = input.sales.map((sold): Finding => {
      const id = sold.sale.binId;
      const own = entries.filter(({ binId }) => binId === id);
      return {
        id,
        kind: 'sale',
        differences: [...compareSale(sold, stages.get(id), own, run.cutoff), ...(ofStock.get(id) ?? [])],
      };
    });
    const further = withChecked(run, { findings, sales: binIds.length });
    await reconciliations.record(run.id, findings);
    await reconciliations.save(further);
    return runView(further);
  });
}

/** Each call does one page of the work, so that no call grows with the books. */
export async function continueReconciliation(
  context: Context,
  input: { runId: string },
): Promise<Reconciliation> {
  const { store, provider, clock, log } = context;
  const run = await currentRun(context, input.runId);
  if (run.finishedAt) return runView(run);
  const step = await unlessUnavailable(takeStep(context, run), log);
  if (!step) throw refuse('providerDown');
  const endsSales = run.step === 'sales' && run.tradeCheck === null && !step.nextCursor;
  const overall = endsSales ? await stockDifferences(context, run.since === null) : step.overall;
  const checked = { ...withChecked(run, { ...step, overall }), cursor: step.nextCursor };
  const further = step.nextCursor
    ? checked
    : afterStep(checked, provider.gateway !== null, tradeChecks.length, clock.now());
  await context.transact(async (transaction) => {
    await store.reconciliations.record(run.id, step.findings);
    await store.reconciliations.save(further);
    if (!further.finishedAt) return;
    transaction.invalidate('operator', 'staff');
    const count = further.differenceCount;
    if (count > 0) alert(transaction, 'differences', `${lagosDay(further.finishedAt)}:${count}`, { count });
  });
  return runView(further);
}
