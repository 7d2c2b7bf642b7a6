import type { Cancellation, Dispatch } from '@tunlo/contracts/settlement/selling';
import type { Books } from '../../books/books.ts';
import type { Cause } from '../domain/movement.ts';
import { holdingId } from '../domain/stock.ts';
import { shiftStock } from './shift-stock.ts';

/** Returns a dispatch's goods at their cost and into their lots, and ends their trace. The caller sees to the ledger. */
export async function putBack(
  books: Books,
  { id: sourceId, invoiceNumber, depot, lines, traceToken }: Dispatch,
  { at: cancelledAt, staffId, reason: note }: Cancellation,
): Promise<void> {
  const { holdings, lots, traces } = books.context.store.stock;
  const trace = await traces.get(traceToken);
  if (!trace) throw new Error(`Dispatch ${sourceId} has lost its trace`);
  const at = await books.dateFor(cancelledAt);
  const cause: Cause = { kind: 'dispatch', isReturn: true, at, sourceId, invoiceNumber, staffId, note };
  for (const { productId, weightGrams, costKobo: valueKobo } of lines) {
    const held = await holdings.get(holdingId(depot.id, productId));
    const left = trace.lines.find((line) => line.productId === productId);
    if (!held || !left) throw new Error(`Dispatch ${sourceId} has lost its stock of ${productId}`);
    // A count that waits may have found these same goods.
    await shiftStock(
      books,
      { ...held, counts: held.counts + 1 },
      { weightGrams, valueKobo, freeGrams: left.freeGrams ?? 0 },
      cause,
    );
    await lots.add(held.id, left.drawn);
  }
  await traces.save({ ...trace, lines: [], cancelledAt });
  books.transaction.invalidate('operator', 'staff');
}
