import { addMs, type Instant, lagosMonth, MINUTE_MS, nextMonth, startOfLagosDay } from '@tunlo/units/time';

/** Longer than a transaction lasts, and than the replicas' clocks differ. */
const MARGIN_MS = 5 * MINUTE_MS;

/** A month is closed only after its end, so nearly every entry is in no danger and need not ask. */
export const mayBeClosed = (at: Instant, now: Instant): boolean =>
  lagosMonth(at) < lagosMonth(addMs(now, MARGIN_MS));

/** What happened in a closed month is booked now. `closedThrough` is the last month that is closed. */
export function bookingDate(at: Instant, closedThrough: string | null, now: Instant): Instant {
  if (closedThrough === null) return at;
  const opensAt = startOfLagosDay(`${nextMonth(closedThrough)}-01`);
  if (at >= opensAt) return at;
  return now > opensAt ? now : opensAt;
}
