import { MutationCache, notifyManager, QueryCache, QueryClient } from '@tanstack/react-query';
import { httpBatchLink, httpSubscriptionLink, retryLink, splitLink } from '@trpc/client';
import { getQueryKey } from '@trpc/react-query';
import { answerOf } from '../lib/errors.ts';
import { currentLanguage } from '../lib/i18n.ts';
import { retryDelayMs, shouldRetry } from '../lib/retry.ts';
import { showProblem } from '../lib/toast.ts';
import { trpc } from '../lib/trpc.ts';

// By default screens hear of a change after a timer. A slow phone takes the next tap before that,
// and the tap would act on the old value.
notifyManager.setScheduler(queueMicrotask);

const url = '/trpc';
const REPLY_DEADLINE_MS = 30_000;

/** A mobile connection can hang for minutes without failing. */
function fetchWithDeadline(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  return fetch(input, { ...init, signal: AbortSignal.timeout(REPLY_DEADLINE_MS) });
}

export const apiClient = trpc.createClient({
  links: [
    splitLink({
      condition: (op) => op.type === 'subscription',
      true: httpSubscriptionLink({ url }),
      false: [
        retryLink({ retry: (call) => navigator.onLine && shouldRetry(call), retryDelayMs }),
        // Reads go by POST too, which keeps what people type out of URLs and logs.
        httpBatchLink({
          url,
          methodOverride: 'POST',
          maxItems: 20,
          fetch: fetchWithDeadline,
          headers: () => ({ 'x-tunlo-language': currentLanguage() }),
        }),
      ],
    }),
  ],
});

export function createQueryClient(): QueryClient {
  /** A sign-in can end elsewhere. Asking again who is here lets the guards act on it. */
  function onError(error: unknown): void {
    if (answerOf(error)?.status !== 401) return;
    void client.invalidateQueries({ queryKey: getQueryKey(trpc.session.current) }, { cancelRefetch: false });
  }

  /** The form is about to give way to the login page, and its message would go with it. */
  function onChangeError(error: Error): void {
    if (answerOf(error)?.refusal?.code === 'common.signInRequired') showProblem(error.message);
    onError(error);
  }

  const client = new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError: onChangeError }),
    // Offline, a call fails and says so. It is not held back to surprise someone later.
    defaultOptions: {
      queries: { networkMode: 'always', retry: false, refetchOnReconnect: true },
      mutations: { networkMode: 'always' },
    },
  });
  return client;
}
