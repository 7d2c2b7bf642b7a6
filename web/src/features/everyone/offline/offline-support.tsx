import { type ReactNode, Suspense, useEffect } from 'react';
import { useOutbox } from '../../../lib/offline/use-my-bin.ts';
import { useOnline } from '../../../lib/use-browser-state.ts';
import { ConflictsNotice } from './conflicts-notice.tsx';
import { SignalNotice } from './signal-notice.tsx';
import { useOfflineCache } from './use-offline-cache.ts';

/** A browser does not announce a weak signal's recovery, so waiting changes are tried on a timer too. */
const RETRY_MS = 5000;

/** Does the work of being ready for no signal, and says what the user should know of it. */
export function OfflineSupport(): ReactNode {
  const { sender, waiting, conflicts } = useOutbox();
  const shouldSend = useOnline() && waiting.length > 0;
  useOfflineCache();

  useEffect(() => {
    if (!shouldSend) return undefined;
    void sender.sendWaiting();
    const timer = setInterval(sender.sendWaiting, RETRY_MS);
    return () => clearInterval(timer);
  }, [shouldSend, sender]);

  return (
    <>
      <SignalNotice />
      <Suspense>{conflicts.length > 0 && <ConflictsNotice />}</Suspense>
    </>
  );
}
