import {
  createTRPCUntypedClient,
  httpBatchLink,
  httpSubscriptionLink,
  retryLink,
  splitLink,
  type TRPCLink,
} from '@trpc/client';
import type { AppRouter } from '@tunlo/bff/router';
import { IDLE_HEADER } from '@tunlo/contracts/idle-header';
import { idleSeconds } from '../lib/idle.ts';
import { retryDelayMs, shouldRetry } from '../lib/retry.ts';

const url = '/trpc';
const REPLY_DEADLINE_MS = 30_000;

/** A mobile connection can hang for minutes without failing. */
function fetchWithDeadline(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  return fetch(input, { ...init, signal: AbortSignal.timeout(REPLY_DEADLINE_MS) });
}

function batches(): TRPCLink<AppRouter> {
  return httpBatchLink({
    url,
    // Reads go by POST too, which keeps what people type out of URLs and logs.
    methodOverride: 'POST',
    maxItems: 20,
    fetch: fetchWithDeadline,
    headers: () => ({ 'x-tunlo-language': document.documentElement.lang, [IDLE_HEADER]: `${idleSeconds()}` }),
  });
}

export const apiClient = createTRPCUntypedClient<AppRouter>({
  links: [
    splitLink({
      condition: (op) => op.type === 'subscription',
      true: httpSubscriptionLink({ url }),
      false: [
        retryLink({ retry: (call) => navigator.onLine && shouldRetry(call), retryDelayMs }),
        // Every screen waits to learn who is here, so that must not wait for the slowest of a batch.
        // A call marked `apart` must not hold up the rest of its screen when its service hangs.
        splitLink({
          condition: (op) => op.path === 'session.current' || op.context.apart === true,
          true: batches(),
          false: batches(),
        }),
      ],
    }),
  ],
});
