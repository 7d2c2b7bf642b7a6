import { instant } from '@tunlo/contracts/event-fields';
import { addMs, type Instant, SECOND_MS } from '@tunlo/units/time';
import * as z from 'zod';

/** How long auth has to begin the erasure. */
export const ERASE_WITHIN_MS = 30 * SECOND_MS;
/** Longer by the life of auth's transaction, and as much again for clocks that differ. */
export const CLOSING_MS = ERASE_WITHIN_MS + 30 * SECOND_MS;

/** A seller or an agent, as far as erasure is concerned. */
export const traderSchema = z.object({
  id: z.string(),
  /** One for each erasure under way, so that one which fails reopens nothing for another. */
  closings: z.array(z.object({ id: z.string(), until: instant })).default([]),
  erased: z.boolean().default(false),
});
export type Trader = z.infer<typeof traderSchema>;
type Closing = Trader['closings'][number];

/** A closing lapses, since whoever began it may die before they can end it. */
function underWay({ closings }: Trader, now: Instant): Closing[] {
  return closings.filter(({ until }: Closing): boolean => until > now);
}

export function mayTrade(trader: Trader, now: Instant): boolean {
  return !trader.erased && underWay(trader, now).length === 0;
}

export function withoutClosing(trader: Trader, closingId: string, now: Instant): Trader {
  return {
    ...trader,
    closings: underWay(trader, now).filter(({ id }: Closing): boolean => id !== closingId),
  };
}

export function withClosing(trader: Trader, closingId: string, now: Instant): Trader {
  const others = withoutClosing(trader, closingId, now).closings;
  return { ...trader, closings: [...others, { id: closingId, until: addMs(now, CLOSING_MS) }] };
}
