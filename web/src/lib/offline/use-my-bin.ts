import { type QueryClient, type UseQueryResult, useQueryClient } from '@tanstack/react-query';
import type { MyBin } from '@tunlo/contracts/cart/views';
import { useMemo, useSyncExternalStore } from 'react';
import { useUser } from '../session.ts';
import { trpc } from '../trpc.ts';
import { withChange } from './bin-change.ts';
import { type BinSender, createBinSender } from './bin-sender.ts';
import { type Outbox, openOutbox, type Unsent } from './outbox.ts';

type SyncQueue = { outbox: Outbox; sender: BinSender };

/** One for each query cache, so that it is thrown away with the cache when the user changes. */
const queues = new WeakMap<QueryClient, SyncQueue>();

export function useOutbox(): SyncQueue & Unsent {
  const client = useQueryClient();
  const utils = trpc.useUtils();
  const { username } = useUser();
  let queue = queues.get(client);
  if (!queue) {
    const outbox = openOutbox(username);
    queue = { outbox, sender: createBinSender(outbox, utils) };
    queues.set(client, queue);
  }
  return { ...queue, ...useSyncExternalStore(queue.outbox.subscribe, queue.outbox.current) };
}

export type MyBinQuery = Pick<UseQueryResult<MyBin, unknown>, 'data' | 'error' | 'isFetching' | 'refetch'>;

/** The user's bin, with the changes that have yet to reach the server. */
export function useMyBin(): MyBinQuery {
  const query = trpc.bin.mine.useQuery();
  const { data: saved, error, refetch } = query;
  const { waiting } = useOutbox();
  const data = useMemo(() => saved && waiting.reduce(withChange, saved), [saved, waiting]);
  // Only a retry is shown. Following every refresh would redraw the whole catalogue twice for each.
  return { data, error, isFetching: saved === undefined && query.isFetching, refetch };
}
