import { setTimeout } from 'node:timers/promises';

const LONGEST_REST_MS = 400;

/**
 * How long background work waits before its next round, so that more gathers for that round. A round takes longer
 * as the machine gets busier, so the wait is a few milliseconds at light load and saves most when it matters.
 */
export function restAfter(startedMs: number): Promise<void> {
  return setTimeout(Math.min(LONGEST_REST_MS, 2 * (performance.now() - startedMs)));
}

export type Batches<T> = {
  add(...items: T[]): void;
  /** Takes back whatever has yet to be handled. */
  takeWaiting(): T[];
  idle(): Promise<void>;
};

/** Handles an item at once if it is idle, and otherwise with whatever else has come. `handle` must not throw. */
export function inBatches<T>(
  most: number,
  handle: (batch: T[]) => Promise<void>,
  rest = restAfter,
): Batches<T> {
  const waiting: T[] = [];
  let working: Promise<void> | undefined;

  async function work(): Promise<void> {
    do {
      const startedMs = performance.now();
      await handle(waiting.splice(0, most));
      if (waiting.length < most) await rest(startedMs);
    } while (waiting.length > 0);
    working = undefined;
  }

  return {
    add(...items: T[]): void {
      waiting.push(...items);
      if (waiting.length > 0) working ??= work();
    },
    takeWaiting: (): T[] => waiting.splice(0),
    idle: async (): Promise<void> => working,
  };
}
