import type { AgentSnapshot } from '@tunlo/contracts/agent/events';
import { bookableDays, type Slot } from '@tunlo/contracts/cart/collection';
import { refuse } from '@tunlo/contracts/cart/refusals';
import { parsePlace } from '@tunlo/nigeria/places';
import { addDays, type Instant, startOfLagosDay } from '@tunlo/units/time';
import type { Collection } from '../bin.ts';

export type Asking = Slot &
  Pick<Collection, 'lga' | 'sellerMissed'> & { sealedSpot: string; isSameSpot(sealedSpot: string): boolean };

export function slotOf({ date, window }: Slot): Slot {
  return { date, window };
}

export function requireBookable({ date }: Slot, now: Instant): void {
  if (!bookableDays(now).includes(date)) throw refuse('notWithinWeek').at('date');
}

/** The collection that a seller asks for, if this agent would come there for this weight. */
export function requested(
  { isSameSpot: _, ...asking }: Asking,
  { place, collects }: AgentSnapshot,
  weightGrams: number,
  now: Instant,
): Collection {
  requireBookable(asking, now);
  const where = parsePlace({ state: place.state, lga: asking.lga });
  if (!where.ok || !collects?.lgas.includes(where.value.lga))
    throw refuse('notCollectedThere', { lga: asking.lga });
  const { minimumGrams } = collects;
  if (weightGrams < minimumGrams) throw refuse('tooLightToCollect', { minimumGrams });
  return {
    ...asking,
    ...where.value,
    askedFor: slotOf(asking),
    status: 'requested',
    by: 'seller',
    missedByBoth: false,
  };
}

/** Whether this is the request that began the collection, or one for its present time, and it still stands. */
export function isRepeat(asking: Asking, collection: Collection): boolean {
  const { status, state, lga, sealedSpot, askedFor = collection } = collection;
  const where = parsePlace({ state, lga: asking.lga });
  const isThere = where.ok && where.value.lga === lga && sealedSpot !== null && asking.isSameSpot(sealedSpot);
  const isThen = ({ date, window }: Slot): boolean => date === asking.date && window === asking.window;
  return status !== 'cancelled' && isThere && [askedFor, collection].some(isThen);
}

/** An accepted collection's bin outlasts its day by one more, in which a missed visit can be arranged again. */
export function expiryWith(collection: Collection | undefined, expiresAt: Instant): Instant {
  if (collection?.status !== 'accepted') return expiresAt;
  const kept = startOfLagosDay(addDays(collection.date, 2));
  return kept > expiresAt ? kept : expiresAt;
}
