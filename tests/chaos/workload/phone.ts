import { setTimeout as sleep } from 'node:timers/promises';
import { retryLink, type TRPCLink } from '@trpc/client';
import type { AppRouter } from '@tunlo/bff/router';
import { messageOf } from '@tunlo/local-servers/message-of';
import { errorResponseOf, isOutage } from '../../../web/src/lib/errors.ts';
import { newCommandId, retryDelayMs, shouldRetry } from '../../../web/src/lib/retry.ts';
import { apiClient } from '../../support/api-client.ts';
import type { Person } from '../../support/people.ts';
import type { Journal } from '../journal.ts';
import type { Stage } from '../stage.ts';

const REPLY_DEADLINE_MS = 30_000;
const BEFORE_TAPPING_AGAIN_MS = 1000;

export type RunContext = { stage: Stage; journal: Journal };

const deadline: TRPCLink<AppRouter> =
  () =>
  ({ op, next }) =>
    next({ ...op, signal: AbortSignal.timeout(REPLY_DEADLINE_MS) });

/** The same sign-in, retrying by the web client's own rules. */
export function withPhone<P extends Person>({ stage, journal }: RunContext, person: P): P {
  const retrying = retryLink<AppRouter>({
    retryDelayMs,
    retry(call) {
      const again = shouldRetry(call) && !stage.stop.aborted;
      if (again) journal.retries++;
      return again;
    },
  });
  return { ...person, ...apiClient(stage.demo.url, person.cookies, [retrying, deadline]) };
}

/** Once the client gives up, a person taps again, and that is a new command. A refusal is thrown. */
export async function retryCommand<T>(
  { stage, journal }: RunContext,
  what: string,
  tap: (commandId: string) => Promise<T>,
): Promise<T> {
  for (;;) {
    stage.stop.throwIfAborted();
    try {
      return await tap(newCommandId());
    } catch (error) {
      const failure = `${what}: ${errorResponseOf(error)?.refusal?.code ?? messageOf(error)}`;
      if (errorResponseOf(error)?.status === 500) journal.surprises.push(failure);
      else if (!isOutage(error)) throw new Error(failure, { cause: error });
    }
    journal.retaps++;
    await sleep(BEFORE_TAPPING_AGAIN_MS);
  }
}
