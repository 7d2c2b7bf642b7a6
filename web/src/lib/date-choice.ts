import { type Days, inOrder, REVERSED } from '@tunlo/contracts/days';
import { day } from '@tunlo/contracts/fields';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import {
  addMs,
  DAY_MS,
  type Instant,
  lagosClock,
  lagosDay,
  type Period,
  startOfPeriod,
} from '@tunlo/units/time';

export const dateChoices = ['all', 'today', 'week', 'month', 'year', 'dates'] as const;
export type DateChoice = (typeof dateChoices)[number];

/** A date field's `max`. Without one it takes years of six digits. */
export const LAST_DAY = '9999-12-31';

export type End = keyof Days;

export interface ChosenDates {
  /** Undefined where the address names a period that there is not. */
  choice: DateChoice | undefined;
  /** What to ask the server for, provided that `isValid`. */
  days: Days;
  problems: Partial<Record<End, Phrase>>;
  isValid: boolean;
}

/** A week starts on Monday. */
function firstDayOf(period: Period | 'week', now: Instant): string {
  return lagosDay(
    period === 'week' ? addMs(now, -lagosClock(now).weekday * DAY_MS) : startOfPeriod(period, now),
  );
}

function problemsIn(days: Days): ChosenDates['problems'] {
  const unreadable = (['from', 'to'] as const).filter(
    (end) => days[end] && !day.safeParse(days[end]).success,
  );
  if (unreadable.length === 0 && !inOrder(days)) return { to: phrase(REVERSED) };
  return Object.fromEntries(unreadable.map((end: End) => [end, phrase('common.dayInvalid')]));
}

/** Reads `?period=week`, or `?from=2027-01-01&to=2027-01-31`. A quick choice has no last day: it runs to now. */
export function readDates(params: URLSearchParams, now: Instant): ChosenDates {
  const days = { from: params.get('from')?.trim() || undefined, to: params.get('to')?.trim() || undefined };
  const named = days.from || days.to ? 'dates' : params.get('period') || 'all';
  const choice = dateChoices.find((known: DateChoice): boolean => known === named);
  if (choice && choice !== 'all' && choice !== 'dates')
    return { choice, days: { from: firstDayOf(choice, now) }, problems: {}, isValid: true };
  const problems = problemsIn(days);
  return { choice, days, problems, isValid: choice !== undefined && Object.keys(problems).length === 0 };
}
