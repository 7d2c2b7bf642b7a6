import { everyItem, type Page } from '@tunlo/contracts/page';
import { addMs, DAY_MS, lagosDay, MINUTE_MS } from '@tunlo/units/time';
import type { Books } from '../books/books.ts';
import { alert } from '../books/events.ts';
import { inBooks } from '../books/keep-books.ts';
import { addPayout } from '../books/pay-out.ts';
import { hearOfTransfers } from '../commands/hear-of-transfers.ts';
import { watched } from '../commands/note-outages.ts';
import type { Context } from '../context.ts';
import type { Transfer } from '../domain/differences.ts';
import { idleStatuses } from '../domain/due.ts';
import { duesPaidBy } from '../domain/matching.ts';
import { startPayout } from '../domain/payout.ts';
import { readReference } from '../domain/reference.ts';
import type { Gateway, TransferFilter } from '../providers/provider.ts';
import type { Stray } from '../store/payouts.ts';

/** How far the provider's clock may be behind ours. */
const CLOCK_MARGIN_MS = MINUTE_MS;
/** Reconciliation names a reversal that comes later than this with no webhook. */
const REVERSAL_WINDOW_MS = 3 * DAY_MS;

async function* unknownTransfers(
  context: Context,
  gateway: Gateway,
  filter: TransferFilter,
): AsyncGenerator<Transfer> {
  yield* everyItem(async (cursor) => {
    const { items, nextCursor } = await watched(context, gateway.list(filter, cursor));
    return { items: await hearOfTransfers(context, items), nextCursor };
  });
}

/** A paid payout is polled no more, so a reversal whose webhook was lost is found here. */
export async function findReversals(context: Context, gateway: Gateway, stop: AbortSignal): Promise<void> {
  const from = addMs(context.clock.now(), -REVERSAL_WINDOW_MS);
  let cursor: string | null = null;
  do {
    const page: Page<Transfer> = await watched(context, gateway.list({ only: 'reversed', from }, cursor));
    await hearOfTransfers(context, page.items);
    cursor = page.nextCursor;
  } while (cursor && !stop.aborted);
}

/** A payout is stored before it is sent, so a transfer of ours that the books lack means that they were restored. */
async function noteStrays(context: Context, gateway: Gateway): Promise<void> {
  const { store, clock } = context;
  const from = addMs(await store.payouts.latestActivity(clock.now()), -CLOCK_MARGIN_MS);
  for await (const { reference, amountKobo, outcome } of unknownTransfers(context, gateway, { from })) {
    if (outcome?.kind === 'unpaid' || !readReference(reference)) continue;
    await store.strays.note({ id: reference, amountKobo, foundAt: clock.now() });
  }
}

/** Makes a stray the payout that it once was, if its dues are here. The usual check then finds its outcome. */
async function adopt(books: Books, stray: Stray): Promise<boolean> {
  const { store, provider } = books.context;
  const named = readReference(stray.id);
  const oldest = named && (await store.dues.withKey(named.dueKey));
  if (!named || !oldest) return false;
  books.dues.track([oldest]);
  const dues = duesPaidBy(
    stray.amountKobo,
    oldest,
    books.dues.track(await store.dues.ofPayee(oldest.payeeId, idleStatuses)),
  );
  if (!dues) return false;
  const asTheyWere = dues.map((due) =>
    due.id === oldest.id ? { ...due, attempts: named.attempt - 1 } : due,
  );
  const started = startPayout(
    asTheyWere,
    { provider: provider.name, accountId: null, batchId: null },
    books.now,
  );
  await addPayout(books, { ...started, payout: { ...started.payout, status: 'pending' } });
  await store.strays.save({ ...stray, open: false });
  return true;
}

async function adoptStrays(context: Context): Promise<number> {
  let left = 0;
  for await (const stray of everyItem((cursor) => context.store.strays.pageOfOpen({ cursor, limit: 100 }))) {
    const adopted = await inBooks(
      context,
      async (books) => !(await context.store.strays.get(stray.id))?.open || adopt(books, stray),
    );
    if (!adopted) left += 1;
  }
  return left;
}

/** Opens payouts once every transfer that the provider has made for us is in the books. */
export async function matchTransfers(context: Context, gateway: Gateway): Promise<void> {
  const { payouts, store, clock } = context;
  if (payouts.state === 'unchecked') await noteStrays(context, gateway);
  if ((await adoptStrays(context)) === 0) {
    payouts.state = 'open';
    // Left by the manual provider, if that was in use before.
    await store.dues.reviewAwaitingBatch(clock.now());
  } else if (payouts.state === 'unchecked') {
    await context.transact(async (transaction) => alert(transaction, 'strays', lagosDay(clock.now())));
    payouts.state = 'paused';
  }
}
