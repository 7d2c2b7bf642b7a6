import { LoadCorrected } from '@tunlo/contracts/cart/events';
import { dueKinds, type Load, revisionOf, type ShortfallParts } from '@tunlo/contracts/cart/sale';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Books } from '../books/books.ts';
import { alert } from '../books/events.ts';
import { booksOf } from '../books/keep-books.ts';
import { stopPayoutOf } from '../books/stop-payout.ts';
import type { Context } from '../context.ts';
import {
  dueOnceCorrected,
  isHeldOnceCorrected,
  shiftShortfall,
  withheldFromAgentKobo,
} from '../domain/corrections.ts';
import { type Due, dueId } from '../domain/due.ts';
import { loadFigures } from '../domain/figures.ts';
import { balanceKobo } from '../domain/ledger.ts';
import type { BookedSale } from '../store/ledger.ts';

async function rebookShortfalls(
  books: Books,
  sales: readonly BookedSale[],
  load: Load,
  parts: ShortfallParts,
): Promise<void> {
  const booked = await books.entriesOf(sales.map(({ binId }) => binId));
  const entries = sales.map((sale) => {
    const own = booked.filter(({ binId }) => binId === sale.binId);
    const riseKobo = (parts[sale.binId] ?? 0) - balanceKobo(own, 'shortfalls');
    return shiftShortfall(sale, revisionOf(load), riseKobo, books.now);
  });
  await books.apply({ dues: [], entries });
}

/** What the operator kept back from the agent is for good, so they are told when its ground has gone. */
function warnOfWithholding({ transaction }: Books, dues: readonly Due[], load: Load): void {
  const withheldKobo = withheldFromAgentKobo(dues);
  if (withheldKobo <= load.shortfallKobo) return;
  const params = { withheldKobo, shortfallKobo: load.shortfallKobo, saleNumber: dues[0]?.saleNumber ?? '' };
  alert(transaction, 'withheldTooMuch', `${load.id}:${revisionOf(load)}`, params);
}

/** Rebooks the bins that are in. The load keeps the parts for any whose `BinReceived` is still on its way. */
async function correct(books: Books, load: Load, parts: ShortfallParts): Promise<void> {
  const known = await books.loads.get(load.id);
  if (known && revisionOf(known) >= revisionOf(load)) return;
  const hold = {
    wasHeld: known?.held ?? false,
    held: isHeldOnceCorrected(known, load, books.context.rules.shortfall),
  };
  books.loads.put({ bookedCount: 0, ...known, ...load, held: hold.held, parts });

  const sales = (await books.sales.byIds(Object.keys(parts))).filter(({ stage }) => stage === 'received');
  await rebookShortfalls(books, sales, load, parts);
  const dues = await books.dues.byIds(
    sales.flatMap(({ binId }) => dueKinds.map((kind) => dueId(binId, kind))),
  );
  const corrected = dues.map((due) => dueOnceCorrected(due, parts[due.binId] ?? 0, hold, books.now));
  await books.apply({ dues: corrected, entries: [] });
  const place = known?.place ?? sales[0]?.place;
  if (known && place) books.count([...loadFigures(known, place, -1), ...loadFigures(load, place)]);

  if (hold.held && !hold.wasHeld) {
    const { soldKobo, shortfallKobo } = load;
    alert(books.transaction, 'correctedShort', `${load.id}:${revisionOf(load)}`, { soldKobo, shortfallKobo });
    for (const due of corrected) await stopPayoutOf(books, due);
  }
  warnOfWithholding(books, dues, load);
  books.transaction.invalidate('operator', 'staff');
}

export function onLoadCorrected(context: Context): Consumer {
  return on(LoadCorrected, ({ load, parts }, transaction) =>
    correct(booksOf(context, transaction), load, parts),
  );
}
