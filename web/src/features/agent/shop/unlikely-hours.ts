import { type Weekday, type WorkingHours, weekdays } from '@tunlo/contracts/agent/week';

export type UnlikelyDay = { weekday: Weekday; open: string; close: string; meant: string };

const MIDNIGHT = '00:00';
const NOON = '12:00';

/** Days that run through the night, and would be ordinary had their closing time been given as p.m. */
export function unlikelyDays(week: WorkingHours): UnlikelyDay[] {
  return weekdays.flatMap((weekday: Weekday): UnlikelyDay[] => {
    const hours = week[weekday];
    if (hours.status !== 'custom') return [];
    const { open, close } = hours;
    const meant = `${Number(close.slice(0, 2)) + 12}${close.slice(2)}`;
    const overnight = close < open && close > MIDNIGHT && close < NOON;
    return overnight && meant > open ? [{ weekday, open, close, meant }] : [];
  });
}
