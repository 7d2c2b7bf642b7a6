import { setTimeout } from 'node:timers/promises';

/** Waits, and ends early and quietly if the signal fires. */
export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  try {
    await setTimeout(ms, undefined, { signal });
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/**
 * Reads until there is an answer, for a projection that may be a moment behind its owner; null if none comes.
 * Call it outside a transaction, whose snapshot would never change.
 */
export async function waitBriefly<T>(
  read: () => Promise<T | null | undefined>,
  forMs = 1500,
): Promise<T | null> {
  const deadline = Date.now() + forMs;
  for (let delayMs = 10; ; delayMs = Math.min(delayMs * 2, 200)) {
    const found = await read();
    if (found !== null && found !== undefined) return found;
    if (Date.now() >= deadline) return null;
    await setTimeout(delayMs);
  }
}
