import type { CartApi } from '@tunlo/contracts/cart/api';
import type { InputOf } from '@tunlo/contracts/procedure';
import type { settlementApi } from '@tunlo/contracts/settlement/api';
import type { Reconciliation } from '@tunlo/contracts/settlement/reports';
import type { Calls } from '@tunlo/service-kit/client';

/** So that large sales still fit in a request to settlement. The rest of a sale weighs as much as two lines. */
const LINES_A_CALL = 1000;
const SALES_A_PAGE = 200;

export type Books = { cart: Calls<CartApi>; settlement: Calls<typeof settlementApi> };

export type Scope = { graceSeconds: number; fromCheckpoint: boolean };

type Cursor = string | null;

async function throughPages(doPage: (cursor: Cursor) => Promise<{ nextCursor: Cursor }>): Promise<void> {
  for (let { nextCursor } = await doPage(null); nextCursor; ) ({ nextCursor } = await doPage(nextCursor));
}

/** Services never call one another, so it is this that carries the cart's sales to settlement. */
export async function reconcile({ cart, settlement }: Books, scope: Scope): Promise<Reconciliation> {
  let run = await settlement.startReconciliation(scope);
  const { id: runId, since } = run;

  async function carry(which: InputOf<CartApi['salesPage']>): Promise<{ nextCursor: Cursor }> {
    const page = await cart.salesPage({ ...which, limit: SALES_A_PAGE });
    for (const sales of inLots(page.items, ({ sale }) => sale.lines.length + 2, LINES_A_CALL))
      await settlement.reconcileSales({ runId, sales });
    return page;
  }

  async function carryWatched(cursor: Cursor): Promise<{ nextCursor: Cursor }> {
    const page = await settlement.salesToRecheck({ runId, cursor, limit: SALES_A_PAGE });
    if (page.items.length > 0) await carry({ binIds: page.items });
    return page;
  }

  if (since) await throughPages((cursor) => settlement.noteLedgerChanges({ runId, cursor }));
  await throughPages((cursor) => carry({ cursor, changedSince: since ?? undefined }));
  if (since) await throughPages(carryWatched);
  while (!run.finishedAt) run = await settlement.continueReconciliation({ runId });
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
