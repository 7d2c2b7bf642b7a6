import { addMs, DAY_MS, type Instant, startOfLagosDay } from '@tunlo/units/time';
import { day } from './fields.ts';

/** Days in Lagos, both included. Either end may be left open. */
export type Days = { from?: string; to?: string };

/** Spread into the input of a list that is filtered by date, which is then refined by `inOrder`. */
export const dayFields = { from: day.optional(), to: day.optional() };

export function inOrder({ from, to }: Days): boolean {
  return !from || !to || from <= to;
}

export const REVERSED = 'common.daysReversed';

/** Instants, both included. Either end may be left open. */
export type Span = { since?: Instant; until?: Instant };

/** The first and the last instant of these days. */
export function spanOf({ from, to }: Days): Span {
  return { since: from && startOfLagosDay(from), until: to && addMs(startOfLagosDay(to), DAY_MS - 1) };
}
