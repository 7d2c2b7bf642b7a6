import { refuseCommonly } from '@tunlo/contracts/refusal';
import { bulkhead, isBulkheadRejectedError } from 'cockatiel';

type Work<Args extends unknown[], T> = (...args: Args) => Promise<T>;

export type Shed = <Args extends unknown[], T>(work: Work<Args, T>) => Work<Args, T>;

/**
 * Wraps functions so that at most so many calls of them, all told, are under way. One more is refused at once, which
 * is kinder than a time-out at the end of a queue, and leaves the machine to the calls that it can finish.
 */
export function shedPast(mostUnderWay: number): Shed {
  const policy = bulkhead(mostUnderWay);
  return (work) =>
    (...args) =>
      policy
        .execute(() => work(...args))
        .catch((error: unknown): never => {
          throw isBulkheadRejectedError(error) ? refuseCommonly('unavailable') : error;
        });
}
