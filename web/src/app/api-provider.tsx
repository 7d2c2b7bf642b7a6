import { type QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, useEffect, useReducer, useState } from 'react';
import { NewCacheContext, useSessionQuery } from '../lib/session.ts';
import { trpc } from '../lib/trpc.ts';
import { apiClient, createQueryClient } from './api-client.ts';

/** All that local storage holds of a sign-in. Other tabs learn from it that the user has changed. */
const USERNAME_KEY = 'username';

type Cache = { generation: number; client: QueryClient };

function nextCache(previous?: Cache): Cache {
  return { generation: (previous?.generation ?? 0) + 1, client: createQueryClient() };
}

/** A cache belongs to the first user that it sees, and shows nothing to any other. */
function OneUser({ onOtherUser, children }: { onOtherUser: () => void; children: ReactNode }): ReactNode {
  const user = useSessionQuery().data?.user;
  const [owner, setOwner] = useState(user);
  if (owner === undefined && user !== undefined) setOwner(user);
  const changed = owner !== undefined && owner?.id !== user?.id;

  useEffect(() => {
    if (changed) onOtherUser();
  }, [changed, onOtherUser]);

  useEffect(() => {
    if (user) localStorage.setItem(USERNAME_KEY, user.username);
    else if (user === null) localStorage.removeItem(USERNAME_KEY);
  }, [user]);

  return changed ? null : children;
}

/** Phones are shared. When the user changes, the cache and every screen's state are thrown away. */
export function ApiProvider({ children }: { children: ReactNode }): ReactNode {
  const [{ generation, client }, startNewCache] = useReducer(
    (cache: Cache) => nextCache(cache),
    undefined,
    nextCache,
  );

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
          <OneUser onOtherUser={startNewCache}>{children}</OneUser>
        </NewCacheContext>
      </QueryClientProvider>
    </trpc.Provider>
  );
}
