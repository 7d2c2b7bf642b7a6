import { useIsFetching, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { keepReads } from '../../lib/offline/kept-reads.ts';
import { useUser } from '../../lib/session.ts';
import { trpc } from '../../lib/trpc.ts';
import { useOnline } from '../../lib/use-browser-state.ts';
import { useLasting } from '../../lib/use-lasting.ts';
import { stockUp } from './stock-up.ts';

const QUIET_MS = 1500;

/** Browsers offer none on plain HTTP, and the development server builds none. */
const workers = import.meta.env.PROD && 'serviceWorker' in navigator ? navigator.serviceWorker : undefined;

function watchWorker(notify: () => void): () => void {
  workers?.addEventListener('controllerchange', notify);
  return () => workers?.removeEventListener('controllerchange', notify);
}

function leaveForNextTime(error: unknown): void {
  console.info('The copy for use with no signal is not complete yet', error);
}

/** True from the first quiet moment on. Until then the connection belongs to the screen. */
function useFirstViewDone(): boolean {
  const [done, setDone] = useState(false);
  const quiet = useLasting(useIsFetching() === 0, QUIET_MS);
  if (quiet && !done) setDone(true);
  return done;
}

/** Keeps on the phone what a seller needs with no signal: the app in their language, and their own data. */
export function useOfflineCopy(): void {
  const client = useQueryClient();
  const utils = trpc.useUtils();
  const { username } = useUser();
  const { language } = useTranslation().i18n;
  const online = useOnline();
  const mayDownload = useFirstViewDone() && online;
  const installed = useSyncExternalStore(watchWorker, () => Boolean(workers?.controller));
  // Selling a bin begins an empty one, which is the sign that there is a new receipt to fetch.
  const binIsNew = trpc.bin.mine.useQuery(undefined, { enabled: false }).data?.id === null;

  useEffect(() => keepReads(client, username), [client, username]);

  useEffect(() => {
    if (mayDownload) workers?.register(`/sw.js?language=${language}`).catch(leaveForNextTime);
  }, [mayDownload, language]);

  useEffect(() => {
    if (mayDownload && installed) stockUp(utils).catch(leaveForNextTime);
  }, [mayDownload, installed, binIsNew, utils]);
}
