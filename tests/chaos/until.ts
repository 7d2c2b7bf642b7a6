import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 50;

/** Waits for a condition, and throws the signal's reason if that fires first. */
export async function until(
  holds: () => boolean | Promise<boolean>,
  stop: AbortSignal,
  pollMs = POLL_MS,
): Promise<void> {
  while (!(await holds())) {
    stop.throwIfAborted();
    await sleep(pollMs);
  }
}

/** For the run's own dealings with a server that it may just have killed. Gives up with the last error. */
export async function onceUp<T>(work: () => Promise<T>, stop: AbortSignal): Promise<T> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (stop.aborted) throw error;
      await sleep(5 * POLL_MS);
    }
  }
}
