import { setTimeout } from 'node:timers/promises';
import { addDays, type Instant, lagosDay, MINUTE_MS, msBetween, startOfLagosDay } from '@tunlo/units/time';

/** The most that `clearOfMidnight` can wait, and some to spare. */
export const MIDNIGHT_TIMEOUT_MS = 6 * MINUTE_MS;

/** How long the tests of this file must wait, if they could otherwise still be running when the day ends in Lagos. */
export function midnightWaitMs(file: string, now: Instant): number {
  const leftMs = msBetween(now, startOfLagosDay(addDays(lagosDay(now), 1)));
  return leftMs <= (file.includes('.long.') ? 5 : 1) * MINUTE_MS ? leftMs : 0;
}

/** Lets a test take "today", "tomorrow" and "this month" to mean the same at its end as at its start. */
export async function clearOfMidnight(file: string): Promise<void> {
  const waitMs = (): number => midnightWaitMs(file, new Date().toISOString());
  while (waitMs() > 0) await setTimeout(waitMs());
}
