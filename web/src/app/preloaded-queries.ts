import type { Query, QueryClient } from '@tanstack/react-query';
import { apiClient } from './api-client.ts';
import type { Preload } from './preload.ts';

const FRESH_MS = 3000;

/** Which of a query's answers, by count, is the one that was asked for before the app began. */
const preloadedUpdates = new WeakMap<Query, number>();

/** A screen reads again whatever it finds in the cache, except what was fetched for it just now. */
export function staleTimeOf(query: Query): number {
  return preloadedUpdates.get(query) === query.state.dataUpdateCount ? FRESH_MS : 0;
}

/** Hands the cache the reads that are under way. It resolves once each has its answer or its error. */
export async function adoptPreloadedQueries(client: QueryClient, answers: Preload['answers']): Promise<void> {
  await Promise.all(
    [...answers].map(([path, answer]) => {
      const unused = [answer];
      const queryKey = [path.split('.'), { type: 'query' }];
      const taken = client.prefetchQuery({ queryKey, queryFn: () => unused.pop() ?? apiClient.query(path) });
      const query = client.getQueryCache().find({ queryKey });
      if (query) preloadedUpdates.set(query, query.state.dataUpdateCount + 1);
      return taken;
    }),
  );
}
