import { type Instant, MINUTE_MS, msBetween, SECOND_MS } from '@tunlo/units/time';

/** An open app reports each time that it connects, which it does every ten minutes. */
const PERHAPS_OPEN_MS = 12 * MINUTE_MS;

export const WAIT_FOR_SCREEN_MS = 10 * SECOND_MS;

/**
 * How long an SMS waits for its reader's app to say that the news has arrived. A connection alone proves nothing,
 * since it outlives the signal. Someone whose app has not been open lately is texted at once.
 */
export function waitForScreenMs(lastOpenAt: Instant | undefined, now: Instant): number {
  return lastOpenAt && msBetween(lastOpenAt, now) < PERHAPS_OPEN_MS ? WAIT_FOR_SCREEN_MS : 0;
}
