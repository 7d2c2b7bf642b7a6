import { addMs, type Instant, msBetween } from '@tunlo/units/time';

/** The time of the business: what it stamps, holds and expires. Leases and tokens keep to real time. */
export type Clock = { now(): Instant };

export const systemClock: Clock = { now: (): Instant => new Date().toISOString() };

/** A running clock that can be moved, for tests and for seeding the past. */
export type MovableClock = Clock & {
  set(at: Instant): void;
  advance(ms: number): void;
  /** From now on it moves only when it is set or advanced. */
  freeze(): void;
};

export function movableClock(): MovableClock {
  let offsetMs = 0;
  let frozenAt: Instant | undefined;
  const base = (): Instant => frozenAt ?? systemClock.now();
  return {
    now: (): Instant => addMs(base(), offsetMs),
    set(at: Instant): void {
      offsetMs = msBetween(base(), at);
    },
    advance(ms: number): void {
      offsetMs += ms;
    },
    freeze(): void {
      frozenAt = base();
    },
  };
}
