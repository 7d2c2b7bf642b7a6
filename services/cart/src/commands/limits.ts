import { refuse } from '@tunlo/contracts/cart/refusals';
import { addMs, HOUR_MS, MINUTE_MS, msBetween } from '@tunlo/units/time';
import type { Cart } from '../cart.ts';

/** At most `most` in an hour, which begins with the first. */
export type HourlyLimit = { key: string; most: number; refusal: 'tooManyWalkIns' | 'tooManyClaims' };

/** Counts one use against each limit, and refuses past any. The counts hold across copies of the service. */
export async function spend({ counters, clock }: Cart, limits: readonly HourlyLimit[]): Promise<void> {
  const now = clock.now();
  for (const { key, most, refusal } of limits) {
    const { count, resetsAt } = await counters.add(key, now, addMs(now, HOUR_MS));
    if (count > most) throw refuse(refusal, { minutes: Math.ceil(msBetween(now, resetsAt) / MINUTE_MS) });
  }
}

export async function giveBack({ counters }: Cart, limits: readonly HourlyLimit[]): Promise<void> {
  for (const { key } of limits) await counters.giveBack(key);
}
