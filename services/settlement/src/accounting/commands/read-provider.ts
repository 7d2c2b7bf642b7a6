import { allItems } from '@tunlo/contracts/page';
import type { FloatMovement } from '@tunlo/contracts/settlement/accounting';
import type { Job } from '@tunlo/service-kit/jobs';
import { addMs, DAY_MS, type Instant, MINUTE_MS } from '@tunlo/units/time';
import type { Context } from '../../context.ts';
import { type BalanceChange, type Gateway, unlessUnavailable } from '../../providers/provider.ts';
import { type FloatState, isCutOverDue } from '../domain/float.ts';

/** A new business funds its float before it starts the service. */
const FIRST_LOOK_BACK_MS = 30 * DAY_MS;
/** A row may be listed a little after a later one. */
const OVERLAP_MS = MINUTE_MS;

/** What has changed the balance other than by a transfer, oldest first, and the time of the latest row of any kind. */
export async function movementsSince(
  gateway: Gateway,
  from: Instant,
): Promise<{ movements: FloatMovement[]; latest: Instant | null }> {
  const rows = await allItems(({ cursor }) => gateway.balanceChanges(from, cursor ?? null));
  const distinct = [...new Map(rows.map((row): [string, BalanceChange] => [row.id, row])).values()];
  distinct.sort((a, b) => a.at.localeCompare(b.at));
  return {
    movements: distinct
      .filter(({ isTransfer, amountKobo }) => !isTransfer && amountKobo !== 0)
      .map(({ isTransfer: _, ...row }) => ({ ...row, status: 'waiting' })),
    latest: distinct.at(-1)?.at ?? null,
  };
}

/** Gives a credit to the top-up that was entered for it by hand, and says whether there is one. */
export async function matchCredit(
  { store }: Context,
  credit: FloatMovement,
  { cutOver }: FloatState,
): Promise<boolean> {
  // One that was entered before the cut-over had arrived by then, and has no credit to come.
  const topUp = await store.bookRecords.topUpLacking('movementId', credit, cutOver?.at);
  if (topUp) await store.bookRecords.save({ ...topUp, movementId: credit.id });
  return topUp !== null;
}

/** Keeps a row of the provider's to wait for someone's word, unless it is the credit of a top-up that is booked. */
export async function noteMovement(
  context: Context,
  movement: FloatMovement,
  state: FloatState,
): Promise<void> {
  const status = (await matchCredit(context, movement, state)) ? 'booked' : 'waiting';
  await context.store.floatMovements.save({ ...movement, status });
}

/** Takes in what is new in the provider's ledger. It books nothing, and may throw `ProviderUnavailable`. */
async function readNewRows(context: Context, gateway: Gateway): Promise<void> {
  const { store, clock } = context;
  const state = await store.floatStates.read();
  if (isCutOverDue(state)) return;
  const readFrom = state.readFrom ?? state.cutOver?.at ?? addMs(clock.now(), -FIRST_LOOK_BACK_MS);
  const resumeAt = state.readThrough && addMs(state.readThrough, -OVERLAP_MS);
  const from = resumeAt && resumeAt > readFrom ? resumeAt : readFrom;
  const { movements, latest } = await movementsSince(gateway, from);
  const known = new Set(
    (await store.floatMovements.byIds(movements.map(({ id }) => id))).map(({ id }) => id),
  );
  for (const movement of movements.filter(({ id }) => !known.has(id))) {
    await context.transact(async (transaction) => {
      await store.floatStates.lock();
      if (await store.floatMovements.get(movement.id)) return;
      await noteMovement(context, movement, state);
      transaction.invalidate('operator', 'staff');
    });
  }
  const readThrough = latest ?? state.readThrough;
  if (readFrom !== state.readFrom || readThrough !== state.readThrough)
    await store.floatStates.change({ readFrom, readThrough });
}

/** Does nothing with the manual provider, or while Paystack is away. */
export async function readProvider(context: Context): Promise<void> {
  const { gateway } = context.provider;
  if (gateway) await unlessUnavailable(readNewRows(context, gateway), context.log);
}

export function topUpsJob(context: Context): Job {
  return {
    name: 'top-ups',
    everyMs: MINUTE_MS,
    hasWork: async () => context.provider.gateway !== null,
    run: () => readProvider(context),
  };
}
