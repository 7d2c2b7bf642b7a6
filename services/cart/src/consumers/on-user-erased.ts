import { UserErased } from '@tunlo/contracts/auth/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import { EVENT_LIFE_MS } from '@tunlo/service-kit/nats/streams';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { addMs } from '@tunlo/units/time';
import type { Cart } from '../cart.ts';
import { saveIn } from '../commands/save.ts';
import { forgetDisputesOf } from '../disputes/upkeep.ts';
import { withdraw } from '../domain/submitting.ts';
import { SUSPENSIONS_JOB } from '../jobs.ts';
import { contextOf } from '../queries/present.ts';

/** A closing keeps bins from waiting, but one can be handed to an agent if it lapses before this event comes. */
async function releaseWaitingBins(cart: Cart, userId: string, transaction: Transaction): Promise<void> {
  const bin = await cart.bins.liveBinOf(userId);
  if (bin)
    await saveIn(transaction, cart, bin, withdraw(bin, await contextOf(cart, { userId, staff: null }, [])));

  const agent = await cart.agents.get(userId);
  if (!agent) return;
  const nowhere = { state: '', lga: '' };
  await cart.agents.put({
    ...agent,
    version: agent.version + 1,
    username: '',
    phone: '',
    place: nowhere,
    collects: undefined,
    suspended: true,
  });
  transaction.afterCommit(() => cart.wake(SUSPENSIONS_JOB));
}

/** The events that texted a walk-in hold their sealed phone, and can last two lives: in the outbox, then the stream. */
async function forgetWalkIns(cart: Cart, userId: string, transaction: Transaction): Promise<void> {
  const recent = await cart.walkIns.idsClaimedBy(userId, addMs(cart.clock.now(), -2 * EVENT_LIFE_MS));
  for (const binId of recent) await cart.forget(binId, transaction);
  await cart.walkIns.forgetPhonesOf(userId);
}

/** Sales stay in the books, under an id that no longer leads to anyone. */
export function onUserErased(cart: Cart): Consumer {
  return on(UserErased, async ({ userId }, transaction): Promise<void> => {
    await cart.traders.save({ id: userId, closings: [], erased: true });
    await releaseWaitingBins(cart, userId, transaction);
    await forgetWalkIns(cart, userId, transaction);
    await cart.bins.forgetSeller(userId);
    await forgetDisputesOf(cart, userId);
    await cart.people.remove({ _id: userId });
    await cart.doors.remove({ _id: userId });
    await cart.accounts.remove({ userId });
  });
}
