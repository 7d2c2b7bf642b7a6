import { type Phrase, phrase } from '@tunlo/units/phrase';
import { nameIn } from '../languages.ts';
import type { TimelineEntry } from './bin.ts';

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
