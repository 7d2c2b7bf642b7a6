import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../message-of.ts';

const POLL_MS = 100;

/** Repeats a check until it stops throwing. Past the time limit, its last complaint is the error. */
export async function untilReady(
  check: () => Promise<void>,
  limitMs: number,
  signal?: AbortSignal,
): Promise<void> {
  const deadline = performance.now() + limitMs;
  for (;;) {
    signal?.throwIfAborted();
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) {
        throw new Error(`was not ready after ${limitMs / 1000} s (${messageOf(error)})`, { cause: error });
      }
    }
    await sleep(POLL_MS);
  }
}

export async function checkHttp(url: string): Promise<void> {
  const response = await fetch(url, { signal: AbortSignal.timeout(5000) });
  const body = await response.text();
  if (!response.ok) throw new Error(`${url} answered ${response.status} ${body.slice(0, 200)}`);
}
