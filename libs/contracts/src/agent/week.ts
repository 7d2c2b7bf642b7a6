export const weekdays = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
] as const;
export type Weekday = (typeof weekdays)[number];

export const dayStatuses = ['custom', '24hours', 'closed'] as const;

/** Times are `HH:MM` in Lagos. A `close` before its `open` falls on the next day. */
export type DayHours =
  { status: '24hours' } | { status: 'closed' } | { status: 'custom'; open: string; close: string };

export type WorkingHours = Record<Weekday, DayHours>;

export function everyDay<T>(valueOn: (day: Weekday) => T): Record<Weekday, T> {
  return Object.fromEntries(weekdays.map((day) => [day, valueOn(day)])) as Record<Weekday, T>;
}
