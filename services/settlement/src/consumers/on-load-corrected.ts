import { LoadCorrected } from '@tunlo/contracts/cart/events';
import { type Load, revisionOf, type ShortfallParts } from '@tunlo/contracts/cart/sale';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Books } from '../books/books.ts';
import { applyAct } from '../books/bound.ts';
import { alert } from '../books/events.ts';
import { booksOf } from '../books/keep-books.ts';
import { stopPayoutOf } from '../books/stop-payout.ts';
import type { Context } from '../context.ts';
import { cleared } from '../domain/adjustments.ts';
import { isHeldOnceCorrected, shiftShortfall, withheldFromAgentKobo } from '../domain/corrections.ts';
import type { Due } from '../domain/due.ts';
import { loadFigures } from '../domain/figures.ts';
import { balanceKobo } from '../domain/ledger.ts';
import { holdSumAtRisk, unreleased } from '../domain/short-load.ts';
import type { BookedSale } from '../store/ledger.ts';
import { noteArrival } from '../trading/commands/arrivals.ts';

async function rebookShortfalls(
  books: Books,
  sales: readonly BookedSale[],
  load: Load,
  parts: ShortfallParts,
): Promise<LedgerEntry[]> {
  const booked = await books.entriesOf(sales.map(({ binId }) => binId));
  const entries = sales.map((sale) => {
    const own = booked.filter(({ binId }) => binId === sale.binId);
    const riseKobo = (parts[sale.binId] ?? 0) - balanceKobo(own, 'shortfalls');
    return shiftShortfall(sale, revisionOf(load), riseKobo, books.now);
  });
  await books.apply({ dues: [], entries });
  return entries;
}

/** What the operator kept back from the agent is for good, so they are told when its ground has gone. */
function warnOfWithholding({ transaction }: Books, dues: readonly Due[], load: Load): void {
  const withheldKobo = withheldFromAgentKobo(dues);
  if (withheldKobo <= load.shortfallKobo) return;
  const params = { withheldKobo, shortfallKobo: load.shortfallKobo, saleNumber: dues[0]?.saleNumber ?? '' };
  alert(transaction, 'withheldTooMuch', `${load.id}:${revisionOf(load)}`, params);
}

/** Rebooks the bins that are in. The load keeps the parts for any whose `BinReceived` is still on its way. */
async function correct(books: Books, load: Load, parts: ShortfallParts, staffId?: string): Promise<void> {
  const known = await books.loads.get(load.id);
  if (known && revisionOf(known) >= revisionOf(load)) return;
  const hold = {
    wasHeld: known?.held ?? false,
    held: isHeldOnceCorrected(known, load, books.context.rules.shortfall),
  };
  books.loads.put({ bookedCount: 0, ...known, ...load, held: hold.held, parts });

  const sales = (await books.sales.byIds(Object.keys(parts))).filter(({ stage }) => stage === 'received');
  const entries = await rebookShortfalls(books, sales, load, parts);
  noteArrival(books, { load, sales: [], bookedKobo: balanceKobo(entries, 'goodsReceived'), staffId });
  const dues = await books.duesOfSales(sales.map(({ binId }) => binId));
  const corrected = hold.held
    ? holdSumAtRisk(hold.wasHeld ? dues : dues.map(unreleased), load, parts, books.now)
    : dues.map((due) => (hold.wasHeld ? cleared(due, books.now) : due));
  const subject = { kind: 'load', id: load.id } as const;
  await applyAct(books, { action: 'correction', staffId, subject }, { dues: corrected, entries: [] });
  const place = known?.place ?? sales[0]?.place;
  if (known && place) books.count([...loadFigures(known, place, -1), ...loadFigures(load, place)]);

  if (hold.held && !hold.wasHeld) {
    const { soldKobo, shortfallKobo } = load;
    alert(books.transaction, 'correctedShort', `${load.id}:${revisionOf(load)}`, { soldKobo, shortfallKobo });
  }
  if (hold.held) for (const due of corrected) await stopPayoutOf(books, due);
  warnOfWithholding(books, dues, load);
  books.transaction.invalidate('operator', 'staff');
}

export function onLoadCorrected(context: Context): Consumer {
  return on(LoadCorrected, ({ load, parts, staffId }, transaction) =>
    correct(booksOf(context, transaction), load, parts, staffId),
  );
}
