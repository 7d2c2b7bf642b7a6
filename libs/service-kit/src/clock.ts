import { addMs, type Instant } from '@tunlo/units/time';

/** The time of the business: what it stamps, holds and expires. Leases and tokens keep to real time. */
export type Clock = { now(): Instant };

export const systemClock: Clock = { now: (): Instant => new Date().toISOString() };

/** A running clock that can be moved, for tests and for seeding the past. */
export type MovableClock = Clock & { set(at: Instant): void; advance(ms: number): void };

export function movableClock(): MovableClock {
  let offsetMs = 0;
  return {
    now: (): Instant => addMs(systemClock.now(), offsetMs),
    set(at: Instant): void {
      offsetMs = Date.parse(at) - Date.now();
    },
    advance(ms: number): void {
      offsetMs += ms;
    },
  };
}
