import type { Page, PageRequest } from '@tunlo/contracts/page';
import { addMs } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { compareTransfer, difference, type Transfer } from '../domain/differences.ts';
import type { Checked, Finding, Run } from '../domain/reconciliation.ts';
import { readReference } from '../domain/reference.ts';
import type { Gateway, TransferFilter } from '../providers/provider.ts';
import { tradeChecks } from '../trading/queries/trade-checks.ts';

const SALES_A_STEP = 500;
/** Each may need a call to the provider. */
const PAYOUTS_A_STEP = 100;

type Step = Checked & { nextCursor: string | null };

/** The ids on a page that the run has not met yet. */
export async function unseenIds(
  { store }: Context,
  run: Run,
  { items, nextCursor }: Page<{ id: string }>,
): Promise<Page<string>> {
  return { items: (await store.reconciliations.unseen(run.id, items)).map(({ id }) => id), nextCursor };
}

const pageAt = ({ cursor }: Run, limit: number): PageRequest => ({ cursor, limit });

async function salesNotInCart(context: Context, run: Run): Promise<Step> {
  const { sales, reconciliations } = context.store;
  const request = pageAt(run, SALES_A_STEP);
  const page = run.since
    ? await reconciliations.pageOfWatched('sale', request)
    : await sales.page({ until: addMs(run.cutoff, -1) }, request);
  const { items, nextCursor } = await unseenIds(context, run, page);
  const booked = new Map((await sales.byIds(items)).map((sale) => [sale.id, sale]));
  const findings = items.map((id): Finding => {
    const sale = booked.get(id);
    if (!sale || sale.soldAt >= run.cutoff) return { id, kind: 'sale', differences: [] };
    const lacking = difference('saleNotInCart', { saleNumber: sale.number, amountKobo: sale.totalKobo });
    return { id, kind: 'sale', differences: [lacking] };
  });
  return { findings, nextCursor };
}

function compareWithBooks(
  { store, transact }: Context,
  run: Run,
  transfers: readonly Transfer[],
): Promise<Finding[]> {
  const references = transfers.map(({ reference }) => reference);
  return transact(async () => {
    const payouts = new Map((await store.payouts.byIds(references)).map((payout) => [payout.id, payout]));
    const entries = await store.ledger.ofPayouts(references);
    return transfers.map((transfer): Finding => {
      const id = transfer.reference;
      const own = entries.filter(({ reference }) => reference === id);
      const differences = compareTransfer(transfer, payouts.get(id), own, run.cutoff);
      return { id, kind: 'transfer', differences, isUnderWay: transfer.outcome === null };
    });
  });
}

function filterOf({ since, atReversals }: Run): TransferFilter {
  if (atReversals) return { only: 'reversed' };
  return since ? { from: since } : {};
}

async function transfersAtProvider(context: Context, gateway: Gateway, run: Run): Promise<Step> {
  const { items, nextCursor } = await gateway.list(filterOf(run), run.cursor);
  const ours = items.flatMap((one) => (readReference(one.reference) ? { ...one, id: one.reference } : []));
  const unseen = await context.store.reconciliations.unseen(run.id, ours);
  const findings: Finding[] = [];
  for (const finding of await compareWithBooks(context, run, unseen)) {
    // It may merely have moved on since it was listed.
    const fresh = finding.differences.length > 0 && (await gateway.find(finding.id));
    findings.push(...(fresh ? await compareWithBooks(context, run, [fresh]) : [finding]));
  }
  return { findings, transfers: findings.length, nextCursor };
}

/** A full run asks after the paid payouts that the provider did not list, and one from a checkpoint the watched. */
async function transfersNotListed(context: Context, gateway: Gateway, run: Run): Promise<Step> {
  const { payouts, reconciliations } = context.store;
  const request = pageAt(run, PAYOUTS_A_STEP);
  const page = run.since
    ? await reconciliations.pageOfWatched('transfer', request)
    : await payouts.pageUpTo(run.cutoff, request);
  const { items, nextCursor } = await unseenIds(context, run, page);
  const booked = new Map((await payouts.byIds(items)).map((payout) => [payout.id, payout]));
  const findings: Finding[] = [];
  let transfers = 0;
  for (const id of items) {
    const payout = booked.get(id);
    const isOurs = !payout || payout.provider === context.provider.name;
    const isPaid = isOurs && payout?.status === 'paid' && payout.createdAt <= run.cutoff;
    const transfer = (run.since ? isOurs : isPaid) && (await gateway.find(id));
    if (transfer) {
      transfers += 1;
      findings.push(...(await compareWithBooks(context, run, [transfer])));
    } else {
      const lacking =
        isPaid && difference('transferNotAtProvider', { reference: id, amountKobo: payout.amountKobo });
      findings.push({ id, kind: 'transfer', differences: lacking ? [lacking] : [] });
    }
  }
  return { findings, transfers, nextCursor };
}

/** Does one page of the run's present step. */
export function takeStep(context: Context, run: Run): Promise<Step> {
  const { gateway } = context.provider;
  const check = run.tradeCheck !== null && tradeChecks[run.tradeCheck];
  if (check)
    return context.transact(async () => {
      const { differences, nextCursor } = await check(context, run.cursor);
      return { findings: [], overall: differences, nextCursor };
    });
  if (run.step === 'sales' || !gateway) return salesNotInCart(context, run);
  return (run.step === 'transfers' ? transfersAtProvider : transfersNotListed)(context, gateway, run);
}
