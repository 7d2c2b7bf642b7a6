import { randomBytes } from 'node:crypto';
import type { StockItem } from '@tunlo/contracts/settlement/stock';
import type { Books } from '../../books/books.ts';
import type { Portion } from '../domain/lots.ts';
import type { Cause } from '../domain/movement.ts';
import { freeIn, negated } from '../domain/stock.ts';
import { type CostedItem, costOf } from '../queries/cost-of.ts';
import { shiftStock } from './shift-stock.ts';

const TOKEN_BYTES = 16;

type Taken<Item> = CostedItem<Item> & { drawn: Portion[] };

/** Takes goods out of a depot, at the moving average and from its oldest receipts. */
export async function takeOut<Item extends StockItem>(
  books: Books,
  depotId: string,
  items: readonly Item[],
  cause: Cause,
): Promise<Taken<Item>[]> {
  const taken: Taken<Item>[] = [];
  for (const item of await costOf(books.context, depotId, items)) {
    await shiftStock(books, item.holding, negated(item), cause);
    taken.push({
      ...item,
      drawn: await books.context.store.stock.lots.draw(item.holding.id, item.weightGrams),
    });
  }
  books.transaction.invalidate('operator', 'staff');
  return taken;
}

export type Leaving<Item> = {
  depotId: string;
  items: readonly Item[];
  dispatch: { id: string; invoiceNumber: number };
  staffId: string;
};

/** Takes out a dispatch's goods, and opens their trace. The caller credits `goodsReceived` with each item's `valueKobo`. */
export async function dispatchStock<Item extends StockItem>(
  books: Books,
  { depotId, items, dispatch: { id: dispatchId, invoiceNumber }, staffId }: Leaving<Item>,
): Promise<{ items: CostedItem<Item>[]; traceToken: string }> {
  const at = await books.dateFor(books.now);
  const taken = await takeOut(books, depotId, items, {
    kind: 'dispatch',
    at,
    sourceId: dispatchId,
    invoiceNumber,
    staffId,
  });
  const lines = taken.map(({ productId, names, weightGrams, drawn, holding }) => ({
    productId,
    names,
    weightGrams,
    drawn,
    freeGrams: freeIn(holding, weightGrams),
  }));
  const traceToken = randomBytes(TOKEN_BYTES).toString('hex');
  await books.context.store.stock.traces.insert([
    { id: traceToken, dispatchId, invoiceNumber, depotId, at, lines },
  ]);
  return { items: taken, traceToken };
}
