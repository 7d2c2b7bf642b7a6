import { useIsFetching, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { persistQueries } from '../../../lib/offline/persisted-queries.ts';
import { useUser } from '../../../lib/session.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useOnline } from '../../../lib/use-browser-state.ts';
import { useDelayedFlag } from '../../../lib/use-delayed-flag.ts';
import { prefetchForOffline } from './prefetch.ts';

const QUIET_MS = 1500;

/** Browsers offer none on plain HTTP, and the development server builds none. */
const workers = import.meta.env.PROD && 'serviceWorker' in navigator ? navigator.serviceWorker : undefined;

function watchWorker(notify: () => void): () => void {
  workers?.addEventListener('controllerchange', notify);
  return () => workers?.removeEventListener('controllerchange', notify);
}

function leaveForNextTime(error: unknown): void {
  console.info('The offline cache is not complete yet', error);
}

/** True from the first quiet moment on. Until then the connection belongs to the screen. */
function useFirstViewDone(): boolean {
  const [done, setDone] = useState(false);
  const quiet = useDelayedFlag(useIsFetching() === 0, QUIET_MS);
  if (quiet && !done) setDone(true);
  return done;
}

/** Keeps on the phone what a seller needs with no signal: the app in their language, and their own data. */
export function useOfflineCache(): void {
  const client = useQueryClient();
  const utils = trpc.useUtils();
  const { username, isAgent } = useUser();
  const { language } = useTranslation().i18n;
  const online = useOnline();
  const mayDownload = useFirstViewDone() && online;
  const installed = useSyncExternalStore(watchWorker, () => Boolean(workers?.controller));
  // Selling a bin begins an empty one, which is the sign that there is a new receipt to fetch.
  const binIsNew = trpc.bin.mine.useQuery(undefined, { enabled: false }).data?.id === null;
  // Watched from every screen, so that an address leaves the phone as soon as its bin is sold or taken back.
  trpc.collections.rounds.useQuery(undefined, { enabled: isAgent && mayDownload, notifyOnChangeProps: [] });

  useEffect(() => persistQueries(client, username), [client, username]);

  useEffect(() => {
    if (mayDownload) workers?.register(`/sw.js?language=${language}`).catch(leaveForNextTime);
  }, [mayDownload, language]);

  useEffect(() => {
    if (mayDownload && installed) prefetchForOffline(utils).catch(leaveForNextTime);
  }, [mayDownload, installed, binIsNew, utils]);
}
