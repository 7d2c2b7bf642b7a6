import { roleOf } from '@tunlo/contracts/caller';
import { PHRASES_NAMESPACE } from '@tunlo/words/word-phrase';
import { type ReactNode, useEffect } from 'react';
import { Outlet, useLocation, useMatch } from 'react-router-dom';
import { ConfirmProvider } from '../components/confirm.tsx';
import { OfflineSupport } from '../features/everyone/offline/offline-support.tsx';
import { Shell } from '../features/everyone/shell/shell.tsx';
import { useProfileLanguage } from '../features/everyone/shell/use-profile-language.ts';
import { currentLanguage } from '../lib/i18n.ts';
import { LiveUpdates } from '../lib/live-updates.tsx';
import { useUser } from '../lib/session.ts';
import { loadToaster } from '../lib/toast.ts';
import { useOnline } from '../lib/use-browser-state.ts';
import { useDelayedFlag } from '../lib/use-delayed-flag.ts';
import { usePresence } from '../lib/use-presence.ts';
import { readNamespace } from '../lib/word-files.ts';
import { ScreenBoundary } from './failure-pages.tsx';

/** The first screen has the phone and its connection to itself for a moment. Then these start, one by one. */
const LIVE_UPDATES_AFTER_MS = 400;
const PROBLEMS_AFTER_MS = 600;

function Background(): ReactNode {
  const mayConnect = useDelayedFlag(true, LIVE_UPDATES_AFTER_MS);
  const mayPrepare = useDelayedFlag(useOnline(), PROBLEMS_AFTER_MS);
  useEffect(() => {
    // While there is a connection: the first problem to report may be that it is lost.
    if (mayPrepare)
      void Promise.allSettled([loadToaster(), readNamespace(currentLanguage(), PHRASES_NAMESPACE)]);
  }, [mayPrepare]);
  return mayConnect && <LiveUpdates />;
}

export default function DashboardLayout(): ReactNode {
  const { pathname } = useLocation();
  const role = roleOf(useUser());
  const inConsole = useMatch('/dashboard/operator/*') && role;
  useProfileLanguage();
  usePresence();
  // The console brings a frame of its own.
  if (inConsole) {
    return (
      <ScreenBoundary>
        <Background />
        <Outlet />
      </ScreenBoundary>
    );
  }
  return (
    <Shell>
      <OfflineSupport />
      <Background />
      <ConfirmProvider>
        {/* The key makes a tap on a link answer at once, with a spinner, on a slow connection. */}
        <ScreenBoundary key={pathname}>
          <Outlet />
        </ScreenBoundary>
      </ConfirmProvider>
    </Shell>
  );
}
