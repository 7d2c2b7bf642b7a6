import type { CartApi } from '@tunlo/contracts/cart/api';
import type { settlementApi } from '@tunlo/contracts/settlement/api';
import type { Reconciliation } from '@tunlo/contracts/settlement/reports';
import type { Calls } from '@tunlo/service-kit/client';

/** So that large sales still fit in a request to settlement. The rest of a sale weighs as much as two lines. */
const LINES_A_CALL = 1000;
const SALES_A_PAGE = 200;

export type Books = { cart: Calls<CartApi>; settlement: Calls<typeof settlementApi> };

/** Services never call one another, so it is this that carries the cart's sales to settlement. */
export async function reconcile({ cart, settlement }: Books, graceSeconds: number): Promise<Reconciliation> {
  let run = await settlement.startReconciliation({ graceSeconds });
  let cursor: string | null = null;
  do {
    const page: Awaited<ReturnType<typeof cart.salesPage>> = await cart.salesPage({
      cursor,
      limit: SALES_A_PAGE,
    });
    for (const sales of inLots(page.items, ({ sale }) => sale.lines.length + 2, LINES_A_CALL)) {
      await settlement.reconcileSales({ runId: run.id, sales });
    }
    cursor = page.nextCursor;
  } while (cursor);
  while (!run.finishedAt) run = await settlement.continueReconciliation({ runId: run.id });
  return run;
}

function* inLots<T>(items: readonly T[], sizeOf: (item: T) => number, most: number): Generator<T[]> {
  let lot: T[] = [];
  let size = 0;
  for (const item of items) {
    if (lot.length > 0 && size + sizeOf(item) > most) {
      yield lot;
      [lot, size] = [[], 0];
    }
    lot.push(item);
    size += sizeOf(item);
  }
  if (lot.length > 0) yield lot;
}
