import { type Query, type QueryClient, useQueryClient } from '@tanstack/react-query';
import type { LiveTopic } from '@tunlo/contracts/live';
import { type ReactNode, useEffect, useRef } from 'react';
import { retryDelayMs } from './retry.ts';
import { trpc } from './trpc.ts';
import { useOnline, useTabVisible } from './use-browser-state.ts';

/** The areas of the API whose answers each topic can change. */
const staleAreas: Record<LiveTopic, string[]> = {
  bin: ['bin', 'buying', 'collections', 'disputes', 'receipts', 'walkIn', 'loads'],
  payment: ['payment', 'bin', 'buying', 'walkIn'],
  inbox: ['inbox'],
  chat: ['inbox'],
  agent: ['agents', 'session', 'bin', 'buying', 'walkIn'],
  profile: ['account', 'session'],
  catalogue: ['catalogue', 'bin'],
  operator: ['operator', 'loads'],
};

/** A tRPC query's key begins with its path, as in `[['bin', 'current'], …]`. */
function areaOf({ queryKey: [path] }: Query): string {
  return Array.isArray(path) ? path[0] : '';
}

async function invalidate(client: QueryClient, isStale: (query: Query) => boolean): Promise<void> {
  // A first read is not restarted by invalidation, and its answer may be from before the change.
  const firstReads = client.getQueryCache().findAll({
    fetchStatus: 'fetching',
    predicate: (query) => isStale(query) && query.state.data === undefined,
  });
  // Invalidation waits only for the reads that a screen shows, and a preloaded one may have no screen yet.
  await Promise.allSettled([
    client.invalidateQueries({ predicate: isStale }),
    ...firstReads.map(({ promise }) => promise),
  ]);
  await client.invalidateQueries({ predicate: (query) => firstReads.includes(query) });
}

function Connection(): null {
  const client = useQueryClient();
  const failures = useRef(0);
  // It spares the user an SMS about what the screen shows. Should it fail, they get the SMS.
  const { mutate: reportWatching } = trpc.inbox.watching.useMutation();
  const { status, reset } = trpc.live.changes.useSubscription(undefined, {
    onData: ({ topic }) => {
      if (topic === 'inbox') reportWatching();
      void invalidate(client, (query) => staleAreas[topic].includes(areaOf(query)));
    },
    // Nothing is kept for a listener who was away, so each connection begins by reading everything.
    onStarted: () => {
      failures.current = 0;
      reportWatching();
      void invalidate(client, () => true);
    },
  });

  // The browser mends a dropped connection itself, but not one that was refused or ended.
  const lost = status === 'error' || status === 'idle';
  useEffect(() => {
    if (!lost) return undefined;
    const timer = setTimeout(
      () => {
        // Asking who is here renews an expired access token, or shows that the sign-in has ended.
        void invalidate(client, (query) => areaOf(query) === 'session');
        reset();
      },
      retryDelayMs(failures.current++),
    );
    return () => clearTimeout(timer);
  }, [lost, reset, client]);
  return null;
}

/**
 * Keeps the screen current. A hidden tab lets go of its connection, and catches up when it is shown. It unmounts
 * instead of being disabled: a subscription that is enabled again still reads as idle for one render, and on a slow
 * phone the `reset` of that render would close the new connection for good.
 */
export function LiveUpdates(): ReactNode {
  const online = useOnline();
  return useTabVisible() && online && <Connection />;
}
