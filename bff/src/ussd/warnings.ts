import { MINUTE_MS } from '@tunlo/units/time';
import { LRUCache } from 'lru-cache';

/** The bins whose last screen from this BFF said that a transfer would be held. The step that sells asks nobody. */
export type Warnings = { note(binId: string, wouldBeHeld: boolean): void; has(binId: string): boolean };

export function keepWarnings(): Warnings {
  const warned = new LRUCache<string, boolean>({ max: 10_000, ttl: 10 * MINUTE_MS });
  return {
    note: (binId: string, wouldBeHeld: boolean): void => void warned.set(binId, wouldBeHeld),
    has: (binId: string): boolean => warned.get(binId) ?? false,
  };
}
