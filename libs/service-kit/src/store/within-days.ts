import { type Days, spanOf } from '@tunlo/contracts/days';
import type { Filter } from './collection.ts';

/** Matches the rows whose `field` holds an instant in these days. */
export function withinDays(field: string, days: Days): Filter {
  const { since, until } = spanOf(days);
  if (!since && !until) return {};
  return { [field]: { ...(since && { $gte: since }), ...(until && { $lte: until }) } };
}
