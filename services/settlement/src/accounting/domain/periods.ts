import { addDays, nextMonth } from '@tunlo/units/time';

/** Days in Lagos, both included. With no first day, from the start of the books. */
export type Dates = { from: string | null; to: string };

/** The totals of one unit, from the period `first` to the period `last`. */
export type Run = { unit: 'day' | 'month'; first: string; last: string };

/** A chart of more than ten years shows the last ten. */
const MOST_POINTS = 120;

export const monthOf = (period: string): string => period.slice(0, 7);

const previousMonth = (month: string): string => monthOf(addDays(`${month}-01`, -1));

/** The first and last months by their days, and those between by the month, so that any period is a few reads. */
export function runsOver({ from, to }: Dates): Run[] {
  if (from !== null && monthOf(from) >= monthOf(to)) return [{ unit: 'day', first: from, last: to }];
  const head: Run[] = from === null ? [] : [{ unit: 'day', first: from, last: `${monthOf(from)}-31` }];
  return [
    ...head,
    { unit: 'month', first: from === null ? '' : nextMonth(monthOf(from)), last: previousMonth(monthOf(to)) },
    { unit: 'day', first: `${monthOf(to)}-01`, last: to },
  ];
}

export function monthsBack(last: string, first: string): string[] {
  const months: string[] = [];
  for (let month = last; month >= first && months.length < MOST_POINTS; month = previousMonth(month))
    months.push(month);
  return months;
}

/** What a chart has a point for, oldest first: days if they lie in one month, and otherwise months. */
export function pointsOver({ from, to }: Dates, booked: readonly { period: string }[]): string[] {
  const first = from ?? booked.map(({ period }) => period).sort()[0] ?? to;
  if (monthOf(first) !== monthOf(to)) return monthsBack(monthOf(to), monthOf(first)).reverse();
  const [firstDay, lastDay] = [Number(first.slice(8)), Number(to.slice(8))];
  return Array.from(
    { length: lastDay - firstDay + 1 },
    (_, index) => `${monthOf(to)}-${String(firstDay + index).padStart(2, '0')}`,
  );
}

export const isClosed = (to: string, closedThrough: string | null): boolean =>
  closedThrough !== null && monthOf(to) <= closedThrough;
