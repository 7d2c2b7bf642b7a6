import type { Caller } from '@tunlo/contracts/caller';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import type { TransferTerms } from '@tunlo/contracts/settlement/walk-ins';
import { waitBriefly } from '@tunlo/service-kit/wait';
import { inBooks } from '../books/keep-books.ts';
import type { Context } from '../context.ts';
import { sureRoomKobo, withoutReservation, withReservation } from '../domain/walk-in-room.ts';
import { limitOf } from '../queries/payee.ts';

export async function walkInTransferTerms(context: Context, agentId: string): Promise<TransferTerms | null> {
  if (!context.provider.gateway) return null;
  const { roomKobo } = await limitOf(context, agentId);
  return { minimumKobo: context.rules.minimumKobo, roomKobo };
}

/** A replica that has just started cannot yet tell whether payouts are paused. */
export async function requirePayoutsOpen({ payouts }: Context): Promise<void> {
  const state = await waitBriefly(async () => (payouts.state === 'unchecked' ? null : payouts.state));
  if (state !== 'open') throw refuse('transfersPaused');
}

/** The agent's record is written, so of two sales that race for the same room, one is refused. */
export async function reserveRoom(
  context: Context,
  { binId, accountId, amountKobo }: { binId: string; accountId: string; amountKobo: number },
  { userId }: Caller,
): Promise<void> {
  const { store, rules } = context;
  await requirePayoutsOpen(context);
  return inBooks(context, async (books) => {
    // A repeat of a sale that is booked has had its room.
    if (await books.sales.get(binId)) return;
    if (!(await store.accounts.get(accountId))?.phoneFingerprint) throw refuse('keptAccountGone');
    const agent = withoutReservation(await books.party(userId), binId, books.now);
    const roomKobo = sureRoomKobo(agent, await store.dues.queuedUnder(userId), rules.limits, books.now);
    if (amountKobo > roomKobo) throw refuse('noRoom', { roomKobo });
    await books.changeParty(userId, () => withReservation(agent, binId, amountKobo, books.now));
  });
}

export function freeRoom(context: Context, binId: string, { userId }: Caller): Promise<void> {
  return inBooks(context, (books) =>
    books.changeParty(userId, (agent) => withoutReservation(agent, binId, books.now)),
  );
}
