import { type DayHours, type WorkingHours, weekdays } from '@tunlo/contracts/agent/week';
import { type Instant, lagosClock } from '@tunlo/units/time';

const DAY_MINUTES = 24 * 60;
const WEEK_MINUTES = 7 * DAY_MINUTES;

/** Minutes since Monday began in Lagos. It includes `from` and not `to`. */
export type Span = { from: number; to: number };

function minuteOfDay(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

function spansOfDay(hours: DayHours, midnight: number): Span[] {
  if (hours.status === 'closed') return [];
  if (hours.status === '24hours') return [{ from: midnight, to: midnight + DAY_MINUTES }];
  const from = midnight + minuteOfDay(hours.open);
  const to = midnight + minuteOfDay(hours.close) + (hours.close < hours.open ? DAY_MINUTES : 0);
  if (to <= WEEK_MINUTES) return [{ from, to }];
  // Sunday night runs into Monday, which is the start of the same week.
  return [
    { from, to: WEEK_MINUTES },
    { from: 0, to: to - WEEK_MINUTES },
  ];
}

/** The week as plain ranges, so that the database can tell who is open by the same rule as `isOpen`. */
export function openSpans(hours: WorkingHours): Span[] {
  return weekdays.flatMap((day, index) => spansOfDay(hours[day], index * DAY_MINUTES));
}

export function minuteOfWeek(at: Instant): number {
  const clock = lagosClock(at);
  return clock.weekday * DAY_MINUTES + clock.minuteOfDay;
}

export function isOpen(hours: WorkingHours, at: Instant): boolean {
  const minute = minuteOfWeek(at);
  return openSpans(hours).some(({ from, to }) => from <= minute && minute < to);
}
