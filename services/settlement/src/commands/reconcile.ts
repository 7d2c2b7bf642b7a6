import { refuse } from '@tunlo/contracts/settlement/refusals';
import type { Reconciliation } from '@tunlo/contracts/settlement/reports';
import { newId } from '@tunlo/service-kit/ids';
import type { Phrase } from '@tunlo/units/phrase';
import { addMs, lagosDay, SECOND_MS } from '@tunlo/units/time';
import { alert } from '../books/events.ts';
import type { Context } from '../context.ts';
import {
  type CartSale,
  compareSale,
  compareTransfer,
  difference,
  type Transfer,
} from '../domain/differences.ts';
import { readReference } from '../domain/reference.ts';
import { type Gateway, unlessUnavailable } from '../providers/provider.ts';
import type { Run } from '../store/reconciliations.ts';

const DIFFERENCES_KEPT = 200;
const SALES_A_STEP = 500;
/** Each may need a call to the provider. */
const PAYOUTS_A_STEP = 100;

type Findings = { differences: Phrase[]; sales?: number; transfers?: number };
type Step = Findings & { nextCursor: string | null };

export function runView({ cutoff: _cutoff, step: _step, cursor: _cursor, ...view }: Run): Reconciliation {
  return view;
}

function withFindings(run: Run, { differences, sales = 0, transfers = 0 }: Findings): Run {
  return {
    ...run,
    salesChecked: run.salesChecked + sales,
    transfersChecked: run.transfersChecked + transfers,
    differenceCount: run.differenceCount + differences.length,
    differences: [...run.differences, ...differences].slice(0, DIFFERENCES_KEPT),
  };
}

/** Runs share their marks of what they have seen, so only the latest may go on. */
async function currentRun({ store }: Context, runId: string): Promise<Run> {
  const latest = await store.reconciliations.latest();
  if (latest?.id === runId) return latest;
  throw refuse((await store.reconciliations.get(runId)) ? 'runSuperseded' : 'runNotFound');
}

export async function startReconciliation(
  { store, clock }: Context,
  input: { graceSeconds: number },
): Promise<Reconciliation> {
  const startedAt = clock.now();
  const run: Run = {
    id: newId(),
    startedAt,
    finishedAt: null,
    salesChecked: 0,
    transfersChecked: 0,
    differenceCount: 0,
    differences: [],
    cutoff: addMs(startedAt, -input.graceSeconds * SECOND_MS),
    step: 'sales',
    cursor: null,
  };
  await store.reconciliations.save(run);
  return runView(run);
}

export function reconcileSales(
  context: Context,
  input: { runId: string; sales: CartSale[] },
): Promise<Reconciliation> {
  const { sales, ledger, reconciliations } = context.store;
  const binIds = input.sales.map(({ sale }) => sale.binId);
  // In a transaction for its snapshot: a sale and its entries are read as of one moment.
  return context.transact(async () => {
    const run = await currentRun(context, input.runId);
    const stages = new Map((await sales.byIds(binIds)).map(({ id, stage }) => [id, stage]));
    const entries = await ledger.ofSales(binIds);
    const differences = input.sales.flatMap((sold) => {
      const { binId } = sold.sale;
      return compareSale(
        sold,
        stages.get(binId),
        entries.filter((entry) => entry.binId === binId),
        run.cutoff,
      );
    });
    const further = withFindings(run, { differences, sales: binIds.length });
    await reconciliations.markSeen(run.id, binIds);
    await reconciliations.save(further);
    return runView(further);
  });
}

async function salesNotInCart({ store }: Context, run: Run): Promise<Step> {
  const { items, nextCursor } = await store.sales.page(
    { before: run.cutoff },
    { cursor: run.cursor, limit: SALES_A_STEP },
  );
  const unseen = await store.reconciliations.unseen(run.id, items);
  const differences = unseen.map((sale) =>
    difference('saleNotInCart', { saleNumber: sale.number, amountKobo: sale.totalKobo }),
  );
  return { differences, nextCursor };
}

function compareWithBooks(
  { store, transact }: Context,
  run: Run,
  transfers: readonly Transfer[],
): Promise<Phrase[][]> {
  const references = transfers.map(({ reference }) => reference);
  return transact(async () => {
    const payouts = new Map((await store.payouts.byIds(references)).map((payout) => [payout.id, payout]));
    const entries = await store.ledger.ofPayouts(references);
    return transfers.map((transfer) => {
      const own = entries.filter(({ reference }) => reference === transfer.reference);
      return compareTransfer(transfer, payouts.get(transfer.reference), own, run.cutoff);
    });
  });
}

async function transfersAtProvider(context: Context, gateway: Gateway, run: Run): Promise<Step> {
  const { items, nextCursor } = await gateway.list({}, run.cursor);
  const ours = items.filter(({ reference }) => readReference(reference));
  const suspect = await compareWithBooks(context, run, ours);
  const differences: Phrase[] = [];
  for (const transfer of ours.filter((_, index) => suspect[index]?.length)) {
    // It may merely have moved on since it was listed.
    const fresh = (await gateway.find(transfer.reference)) ?? transfer;
    differences.push(...(await compareWithBooks(context, run, [fresh])).flat());
  }
  await context.store.reconciliations.markSeen(
    run.id,
    ours.map(({ reference }) => reference),
  );
  return { differences, transfers: ours.length, nextCursor };
}

async function payoutsNotListed(context: Context, gateway: Gateway, run: Run): Promise<Step> {
  const { payouts, reconciliations } = context.store;
  const { items, nextCursor } = await payouts.pageUpTo(run.cutoff, {
    cursor: run.cursor,
    limit: PAYOUTS_A_STEP,
  });
  const paid = items.filter(
    ({ provider, status }) => provider === context.provider.name && status === 'paid',
  );
  const differences: Phrase[] = [];
  for (const { id: reference, amountKobo } of await reconciliations.unseen(run.id, paid)) {
    const transfer = await gateway.find(reference);
    if (transfer) differences.push(...(await compareWithBooks(context, run, [transfer])).flat());
    else differences.push(difference('transferNotAtProvider', { reference, amountKobo }));
  }
  return { differences, nextCursor };
}

function takeStep(context: Context, run: Run): Promise<Step> {
  const { gateway } = context.provider;
  if (run.step === 'sales' || !gateway) return salesNotInCart(context, run);
  return (run.step === 'transfers' ? transfersAtProvider : payoutsNotListed)(context, gateway, run);
}

/** Each call does one page of the work, so that no call grows with the books. */
export async function continueReconciliation(
  context: Context,
  input: { runId: string },
): Promise<Reconciliation> {
  const { store, provider, clock, log } = context;
  const run = await currentRun(context, input.runId);
  if (run.finishedAt) return runView(run);
  const found = await unlessUnavailable(takeStep(context, run), log);
  if (!found) throw refuse('providerDown');
  const steps: Run['step'][] = provider.gateway ? ['sales', 'transfers', 'payouts'] : ['sales'];
  const step = found.nextCursor ? run.step : steps[steps.indexOf(run.step) + 1];
  const further: Run = {
    ...withFindings(run, found),
    cursor: found.nextCursor,
    step: step ?? run.step,
    finishedAt: step ? null : clock.now(),
  };
  await context.transact(async (transaction) => {
    await store.reconciliations.save(further);
    if (!further.finishedAt) return;
    transaction.invalidate('operator', 'staff');
    const count = further.differenceCount;
    if (count > 0) alert(transaction, 'differences', `${lagosDay(further.finishedAt)}:${count}`, { count });
  });
  return runView(further);
}
