import { type ReactNode, useEffect } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { OfflineSupport } from '../features/offline/offline-support.tsx';
import { Shell } from '../features/shell/shell.tsx';
import { useProfileLanguage } from '../features/shell/use-profile-language.ts';
import { loadToaster } from '../lib/toast.ts';
import { useLiveUpdates } from '../lib/use-live-updates.ts';
import { ScreenBoundary } from './failure-pages.tsx';

export default function DashboardLayout(): ReactNode {
  const { pathname } = useLocation();
  useLiveUpdates();
  useProfileLanguage();
  // Now, while there is a connection: the first toast may be to say that it is lost.
  useEffect(() => void loadToaster(), []);
  return (
    <Shell>
      <OfflineSupport />
      {/* The key makes a tap on a link answer at once, with a spinner, on a slow connection. */}
      <ScreenBoundary key={pathname}>
        <Outlet />
      </ScreenBoundary>
    </Shell>
  );
}
