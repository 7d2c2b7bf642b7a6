import type { Filter } from '@tunlo/service-kit/store/collection';

/** Sorts after anything that can follow a prefix. */
const LAST = '\u{10ffff}';

/** Matches the ids that start with `from`, with `to`, or with anything between. */
export function startingWith(from: string, to = from): Filter {
  return { _id: { $gte: from, $lte: to + LAST } };
}
