import {
  MutationCache,
  notifyManager,
  onlineManager,
  QueryCache,
  type QueryCacheNotifyEvent,
  QueryClient,
} from '@tanstack/react-query';
import { getQueryKey } from '@trpc/react-query';
import { errorResponseOf } from '../lib/errors.ts';
import { type PersistedQuery, restoreQueries } from '../lib/offline/persisted-queries.ts';
import { showProblem } from '../lib/toast.ts';
import { trpc } from '../lib/trpc.ts';
import { staleTimeOf } from './preloaded-queries.ts';

// By default screens hear of a change after a timer. A slow phone takes the next tap before that,
// and the tap would act on the old value.
notifyManager.setScheduler(queueMicrotask);

/**
 * A screen sets `gcTime: 0` when it must not begin from an earlier visit's answer. The cache keeps even that answer
 * for as long as a refresh is under way, so the refresh ends when the screen is left.
 */
function cancelIfLeft({ type, query }: QueryCacheNotifyEvent): void {
  if (type === 'observerRemoved' && query.gcTime === 0 && query.getObserversCount() === 0)
    void query.cancel({ revert: true });
}

export function createQueryClient(persisted: PersistedQuery[] = []): QueryClient {
  // The library takes a page to begin online, so one opened with no signal would never hear of its return.
  onlineManager.setOnline(navigator.onLine);

  /** A sign-in can end elsewhere. Asking again who is here lets the guards act on it. */
  function onError(error: unknown): void {
    if (errorResponseOf(error)?.status !== 401) return;
    void client.invalidateQueries({ queryKey: getQueryKey(trpc.session.current) }, { cancelRefetch: false });
  }

  /** The form is about to give way to the login page, and its message would go with it. */
  function onChangeError(error: Error): void {
    if (errorResponseOf(error)?.refusal?.code === 'common.signInRequired') showProblem(error.message);
    onError(error);
  }

  const client = new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError: onChangeError }),
    // Offline, a call fails and says so. It is not held back to surprise someone later.
    defaultOptions: {
      queries: { networkMode: 'always', retry: false, refetchOnReconnect: true, staleTime: staleTimeOf },
      mutations: { networkMode: 'always' },
    },
  });
  client.getQueryCache().subscribe(cancelIfLeft);
  restoreQueries(client, persisted);
  return client;
}
