import { setFlagsFromString } from 'node:v8';
import { SetupError } from './settings.ts';

export type Stoppable = { stop(): Promise<void> };

/** Shorter than the 30 s that Docker Compose and Kubernetes are told to wait before they kill. */
const LONGEST_DRAIN_MS = 20_000;

/** On a large machine V8 lets a heap grow to four times what is live before it collects, and that looks like a leak. */
const HEAP_GROWTH = '--heap-growing-percent=100';

function fail(name: string, error: unknown): never {
  console.error(`${name}:`, error instanceof SetupError ? error.message : error);
  process.exit(1);
}

/** Starts a process's work, and drains it on SIGINT or SIGTERM. */
export function runProcess(name: string, start: () => Promise<Stoppable>): void {
  setFlagsFromString(HEAP_GROWTH);
  let running: Stoppable | undefined;
  let stopping = false;

  function stop(): void {
    if (stopping) return;
    stopping = true;
    if (!running) process.exit(0);
    setTimeout(() => fail(name, new Error('Did not drain in time')), LONGEST_DRAIN_MS);
    running.stop().then(
      () => process.exit(0),
      (error: unknown) => fail(name, error),
    );
  }

  process.on('SIGINT', stop).on('SIGTERM', stop);
  Promise.resolve()
    .then(start)
    .then(
      (started: Stoppable): void => {
        running = started;
      },
      (error: unknown) => fail(name, error),
    );
}
