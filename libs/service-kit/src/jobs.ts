import { AsyncResource } from 'node:async_hooks';
import { setMaxListeners } from 'node:events';
import type { Logger } from './log.ts';
import type { Leases } from './store/leases.ts';

/** Work that one replica of a service does now and then, and at once when it is woken. */
export type Job = {
  name: string;
  everyMs: number;
  /** A look that needs no lease. If it finds nothing, a run on the timer ends there, and writes nothing. */
  hasWork?(): Promise<boolean>;
  /** Does a bounded amount, and answers `more` to be run again at once. It should end when `stop` fires. */
  run(stop: AbortSignal): Promise<unknown>;
};

export type Jobs = {
  start(jobs: readonly Job[]): void;
  wake(name: string): void;
  /** Wakes a job, and waits until it has nothing more to do. */
  runNow(name: string): Promise<void>;
  /** How many are doing work that they were woken for. A run on the timer is not counted. */
  busyCount(): number;
  stop(): Promise<void>;
};

/** The replica that holds the lease may have looked just before our commit, so a woken job tries again. */
const RETRY_BUSY_MS = 50;

type Runner = { wake(): Promise<void>; running(): Promise<void> | undefined; isBusy(): boolean };

function startRunner(job: Job, leases: Leases, log: Logger, stopping: AbortSignal): Runner {
  let running: Promise<void> | undefined;
  let wanted = false;
  let woken = false;

  async function runOnce(): Promise<boolean> {
    return leases.holding(job.name, async (lost: AbortSignal): Promise<void> => {
      const stop = new AbortController();
      const abort = (): void => stop.abort();
      lost.addEventListener('abort', abort);
      stopping.addEventListener('abort', abort);
      try {
        if ((await job.run(stop.signal)) === 'more') wanted = true;
      } finally {
        stopping.removeEventListener('abort', abort);
      }
    });
  }

  async function runWhileWanted(): Promise<void> {
    try {
      do {
        woken = wanted;
        wanted = false;
        if (!woken && job.hasWork && !(await job.hasWork())) continue;
        if ((await runOnce()) || !woken) continue;
        wanted = true;
        await new Promise((resolve) => setTimeout(resolve, RETRY_BUSY_MS));
      } while (wanted && !stopping.aborted);
    } finally {
      running = undefined;
    }
  }

  // Bound here, so that a job woken from inside a transaction does not run as a part of it.
  const run = AsyncResource.bind((): Promise<void> => {
    if (stopping.aborted) return Promise.resolve();
    if (running) return running;
    running = runWhileWanted();
    running.catch((err: unknown) => log.error({ err, job: job.name }, 'A job failed, and will be run again'));
    return running;
  });

  const timer = setInterval(run, job.everyMs);
  stopping.addEventListener('abort', () => clearInterval(timer));
  wanted = true;
  run();

  return {
    wake(): Promise<void> {
      wanted = true;
      return run();
    },
    running: (): Promise<void> | undefined => running,
    isBusy: (): boolean => running !== undefined && (wanted || woken),
  };
}

export function createJobs(leases: Leases, log: Logger): Jobs {
  const runners = new Map<string, Runner>();
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);

  function runNow(name: string): Promise<void> {
    const runner = runners.get(name);
    if (!runner) throw new Error(`There is no job named ${name}`);
    return runner.wake();
  }

  const underWay = (): Promise<void>[] =>
    [...runners.values()].flatMap((runner: Runner) => runner.running() ?? []);

  return {
    start(jobs: readonly Job[]): void {
      for (const job of jobs) runners.set(job.name, startRunner(job, leases, log, stopping.signal));
    },
    wake: (name: string): void => void runNow(name),
    runNow,
    busyCount: (): number =>
      [...runners.values()].filter((runner: Runner): boolean => runner.isBusy()).length,
    async stop(): Promise<void> {
      stopping.abort();
      await Promise.allSettled(underWay());
    },
  };
}
