import type { ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { Shell } from '../features/shell/shell.tsx';
import { useLiveUpdates } from '../lib/use-live-updates.ts';
import { ScreenBoundary } from './failure-pages.tsx';

export default function DashboardLayout(): ReactNode {
  const { pathname } = useLocation();
  useLiveUpdates();
  return (
    <Shell>
      {/* The key makes a tap on a link answer at once, with a spinner, on a slow connection. */}
      <ScreenBoundary key={pathname}>
        <Outlet />
      </ScreenBoundary>
    </Shell>
  );
}
