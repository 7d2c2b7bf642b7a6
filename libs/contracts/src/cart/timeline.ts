import { type Phrase, phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import { type Names, nameIn } from '../languages.ts';
import type { BinRole } from './statuses.ts';

export type ProductName = { productId: string; names: Names };

export type TimelineEntry = {
  /** The revision that this change made. */
  revision: number;
  at: Instant;
  by: BinRole;
  /** Word it through `entryPhrase`, which adds the products' names. */
  what: Phrase;
  /** The line that it concerns, and what that was regraded to. */
  product?: ProductName;
  into?: ProductName;
  /** As the agent or the operator typed it. */
  reason?: string;
};

export function entryPhrase({ what, product, into }: TimelineEntry, language: string): Phrase {
  return phrase(what.code, {
    ...what.params,
    ...(product && { product: nameIn(product.names, language) }),
    ...(into && { into: nameIn(into.names, language) }),
  });
}

/** What has happened since the revision that someone last saw. */
export function changesSince(timeline: readonly TimelineEntry[], seenRevision: number): TimelineEntry[] {
  return timeline.filter((entry: TimelineEntry): boolean => entry.revision > seenRevision);
}
