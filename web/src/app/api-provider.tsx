import { type QueryClient, QueryClientProvider } from '@tanstack/react-query';
import type { TRPCUntypedClient } from '@trpc/client';
import type { AppRouter } from '@tunlo/bff/router';
import { type ReactNode, useEffect, useLayoutEffect, useReducer, useState } from 'react';
import { noteSignInEnded } from '../lib/idle.ts';
import { handPhoneTo, lockPhone, USERNAME_KEY } from '../lib/offline/phone-store.ts';
import { NewCacheContext, type User, useSessionQuery } from '../lib/session.ts';
import { noteStorageFailure } from '../lib/storage.ts';
import { trpc } from '../lib/trpc.ts';
import { createQueryClient } from './query-client.ts';

/** `owner` is whose kept answers the cache began with. Fresh ones may have replaced some of them since. */
export type Cache = { client: QueryClient; owner?: User | null };

type CurrentCache = Cache & { generation: number };

function nextCache({ generation }: CurrentCache): CurrentCache {
  return { generation: generation + 1, client: createQueryClient() };
}

/** A cache belongs to the first user that it sees, and shows nothing to any other. */
function OneUser({
  persistedFor,
  onOtherUser,
  children,
}: {
  persistedFor: Cache['owner'];
  onOtherUser: () => void;
  children: ReactNode;
}): ReactNode {
  const user = useSessionQuery().data?.user;
  const [owner, setOwner] = useState(persistedFor ?? user);
  if (owner === undefined && user !== undefined) setOwner(user);
  const changed = owner !== undefined && owner?.id !== user?.id;

  useEffect(() => {
    if (!changed) return;
    if (user === null) noteSignInEnded();
    onOtherUser();
  }, [changed, user, onOtherUser]);

  // Before any screen's effects, which write to the phone only if it is their user's.
  const username = user === null ? null : user?.username;
  useLayoutEffect(() => {
    if (username !== undefined) (username ? handPhoneTo(username) : lockPhone()).catch(noteStorageFailure);
  }, [username]);

  return changed ? null : children;
}

export type ApiProps = { apiClient: TRPCUntypedClient<AppRouter>; firstCache: Cache };

/** Phones are shared. When the user changes, the cache and every screen's state are thrown away. */
export function ApiProvider({
  apiClient,
  firstCache,
  children,
}: ApiProps & { children: ReactNode }): ReactNode {
  const [{ generation, client, owner }, startNewCache] = useReducer(nextCache, {
    generation: 0,
    ...firstCache,
  });

  useEffect(() => {
    function onStorage({ key }: StorageEvent): void {
      if (key === USERNAME_KEY) startNewCache();
    }
    window.addEventListener('storage', onStorage);
    return () => window.removeEventListener('storage', onStorage);
  }, []);

  return (
    <trpc.Provider key={generation} client={apiClient} queryClient={client}>
      <QueryClientProvider client={client}>
        <NewCacheContext value={startNewCache}>
          <OneUser persistedFor={owner} onOtherUser={startNewCache}>
            {children}
          </OneUser>
        </NewCacheContext>
      </QueryClientProvider>
    </trpc.Provider>
  );
}
