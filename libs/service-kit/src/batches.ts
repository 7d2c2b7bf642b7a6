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
  /** Cuts any rest short, and resolves once all that was added so far has been handled. */
  flush(): Promise<void>;
};

/** Handles an item at once if it is idle, and otherwise with whatever else has come. `handle` must not throw. */
export function inBatches<T>(
  most: number,
  handle: (batch: T[]) => Promise<void>,
  rest = restAfter,
): Batches<T> {
  const waiting: T[] = [];
  const flushes: (() => void)[] = [];
  let working = false;
  let endRest = (): void => undefined;

  function restUnlessFlushed(startedMs: number): Promise<void> {
    return new Promise((resolve): void => {
      endRest = resolve;
      void rest(startedMs).then(resolve);
    });
  }

  async function work(): Promise<void> {
    working = true;
    do {
      const startedMs = performance.now();
      const batch = waiting.splice(0, most);
      const flushed = waiting.length === 0 ? flushes.splice(0) : [];
      if (batch.length > 0) await handle(batch);
      for (const resolve of flushed) resolve();
      if (waiting.length < most && flushes.length === 0) await restUnlessFlushed(startedMs);
    } while (waiting.length + flushes.length > 0);
    working = false;
  }

  return {
    add(...items: T[]): void {
      waiting.push(...items);
      if (waiting.length > 0 && !working) void work();
    },
    takeWaiting: (): T[] => waiting.splice(0),
    async flush(): Promise<void> {
      if (!working) return;
      await new Promise<void>((resolve): void => {
        flushes.push(resolve);
        endRest();
      });
    },
  };
}
